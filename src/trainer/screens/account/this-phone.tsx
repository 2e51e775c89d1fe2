import { Trans } from '@lingui/react/macro';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect } from 'react';
import { worksOffline } from '../../sync/membership.ts';
import { checkPush, isTabOnIphone } from '../../sync/push.ts';
import { InstallSteps } from '../../ui/install-steps.tsx';
import { PushControl } from '../../ui/push-control.tsx';

export function ThisPhone() {
  useSignals();
  useEffect(() => void checkPush(), []);

  return (
    <section className="part stack">
      <h2>
        <Trans>On your phone</Trans>
      </h2>
      <PushControl />
      {!matchMedia('(display-mode: standalone)').matches && <HowToInstall />}
      {!worksOffline.value && (
        <p className="notice error">
          <Trans>
            This browser will not let us keep the menu, so it needs a connection. A private window
            or a full phone can cause this.
          </Trans>
        </p>
      )}
    </section>
  );
}

function HowToInstall() {
  if (!isTabOnIphone())
    return (
      <p>
        <Trans>
          Add the trainer to your home screen: on an iPhone, Share and then Add to Home Screen; on
          Android, the browser’s menu and then Install.
        </Trans>
      </p>
    );
  return (
    <>
      <InstallSteps />
      <p>
        <Trans>
          There it keeps your menu, your sign-in and any answers not yet sent. In a browser tab, an
          iPhone can clear all three after seven days without a visit.
        </Trans>
      </p>
    </>
  );
}
