import { t } from '@lingui/core/macro';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, useState } from 'react';
import { checkPush, pushState, turnPushOff, turnPushOn, type PushState } from '../sync/push.ts';
import { InstallSteps } from './install-steps.tsx';

function explanation({ is }: PushState): string {
  switch (is) {
    case 'checking':
      return t`Checking notifications…`;
    case 'on':
      return t`Notifications are on. Reminders and allergen changes come to this device until you sign out.`;
    case 'off':
      return t`Get reminders and allergen changes as notifications on this device. Without them, they come by email.`;
    case 'needs-install':
      return t`An iPhone or iPad shows notifications only from an app on its home screen. Add the trainer there first, then turn them on under Account. Until then, they come by email.`;
    case 'blocked':
      return t`Notifications are blocked for this app, so email comes instead. Allow them in your phone’s or browser’s settings, then check again.`;
    case 'unsupported':
      return t`This browser cannot show notifications, so email comes instead. An iPhone needs iOS 16.4 or later.`;
    case 'no-keys':
      return t`Notifications are not set up on this site, so reminders and allergen changes come by email.`;
    case 'unreachable':
      return t`We couldn’t check your notifications. Check your connection.`;
  }
}

async function turnOn(publicKey: string): Promise<string | undefined> {
  try {
    if ((await turnPushOn(publicKey)) !== 'default') return undefined;
    return t`Notifications are still off. To turn them on, choose Allow when your device asks.`;
  } catch {
    return t`We couldn’t turn notifications on, so email comes instead. Check your connection, then try again.`;
  }
}

function actionFor(state: PushState) {
  switch (state.is) {
    case 'off':
      return { label: t`Turn on notifications`, run: () => turnOn(state.publicKey) };
    case 'on':
      return { label: t`Turn off notifications`, run: () => turnPushOff(state.publicKey) };
    case 'blocked':
    case 'unreachable':
      return { label: t`Check again`, run: checkPush };
    default:
      return undefined;
  }
}

/** Says whether notifications reach this device, and turns them on or off. */
export function PushControl() {
  useSignals();
  const state = pushState.value;
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const action = actionFor(state);

  async function act() {
    if (isBusy) return;
    setBusy(true);
    setFailure(undefined);
    setFailure((await action?.run()) ?? undefined);
    setBusy(false);
  }

  return (
    <>
      <p role="status" className={state.is === 'on' ? 'notice success' : undefined}>
        {explanation(state)}
      </p>
      {failure && (
        <p role="alert" className="notice error">
          {failure}
        </p>
      )}
      {action && (
        <p>
          <button
            type="button"
            className={state.is === 'off' ? 'button' : 'button secondary'}
            aria-disabled={isBusy}
            onClick={() => void act()}
          >
            {action.label}
          </button>
        </p>
      )}
    </>
  );
}

/** The offer arrives late, and on a phone it would be under the screen's own buttons. */
const reveal = (offer: HTMLElement | null) => offer?.scrollIntoView({ block: 'center' });

/** Nothing, unless notifications could be had here and are not. Once shown it stays, to say how it went. */
export function PushOffer() {
  useSignals();
  const { is } = pushState.value;
  const [isShown, setShown] = useState(false);
  if (!isShown && (is === 'off' || is === 'needs-install')) setShown(true);
  useEffect(() => void checkPush(), []);

  if (!isShown) return null;
  return (
    <div ref={reveal} className="stack">
      <PushControl />
      {is === 'needs-install' && <InstallSteps />}
    </div>
  );
}
