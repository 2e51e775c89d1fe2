import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { useEffect, useState } from 'react';
import { Link } from 'wouter';
import { Screen } from '../../ui/screen.tsx';
import { syncAnswers } from '../../sync/study-log.ts';
import { signOut } from '../../sync/sign-out.ts';

/** Signs out once every answer has been sent. Answers how many could not be. */
async function syncThenSignOut(): Promise<number> {
  const unsent = await syncAnswers();
  if (unsent === 0) await signOut();
  return unsent;
}

export function SignOutScreen() {
  const [unsent, setUnsent] = useState(0);
  useEffect(() => void syncThenSignOut().then(setUnsent), []);

  if (unsent === 0) return <Screen title={t`Signing out…`} width="form" />;
  return (
    <Screen title={t`Your lesson has not been sent`} width="form">
      <p role="alert" className="notice error">
        <Trans>
          <Plural value={unsent} one="# answer" other="# answers" /> could not be sent, as there is
          no connection. Signing out now loses that work, with its points and study time.
        </Trans>
      </p>
      <Link className="button" href="/learn" replace>
        <Trans>Stay signed in</Trans>
      </Link>
      <button
        type="button"
        className="button secondary"
        onClick={() => void syncThenSignOut().then(setUnsent)}
      >
        <Trans>Try again</Trans>
      </button>
      <button type="button" className="button secondary" onClick={() => void signOut()}>
        <Trans>Sign out anyway</Trans>
      </button>
    </Screen>
  );
}
