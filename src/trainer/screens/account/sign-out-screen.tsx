import { useEffect, useState } from 'react';
import { Link } from 'wouter';
import { counted } from '../../../domain/wording.ts';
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

  if (unsent === 0) return <Screen title="Signing out…" width="form" />;
  return (
    <Screen title="Your lesson has not been sent" width="form">
      <p role="alert" className="notice error">
        {counted(unsent, 'answer')} could not be sent, as there is no connection. Signing out now
        loses that work, with its points and study time.
      </p>
      <Link className="button" href="/learn" replace>
        Stay signed in
      </Link>
      <button
        type="button"
        className="button secondary"
        onClick={() => void syncThenSignOut().then(setUnsent)}
      >
        Try again
      </button>
      <button type="button" className="button secondary" onClick={() => void signOut()}>
        Sign out anyway
      </button>
    </Screen>
  );
}
