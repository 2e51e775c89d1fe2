import { useState } from 'react';
import { loadAuth } from '../lib/auth.ts';

const NEEDS_EMAIL = { text: 'Enter your email first, then click Forgot password.', tone: 'error' };

export function ForgotPassword({ data }: { data?: FormData }) {
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<{ text: string; tone: string }>();
  const typed = data?.get('email');
  const email = typeof typed === 'string' ? typed.trim() : '';
  if (email && outcome === NEEDS_EMAIL) setOutcome(undefined);

  async function sendLink() {
    if (!email) return setOutcome(NEEDS_EMAIL);
    setOutcome(undefined);
    setBusy(true);
    const { error } = await loadAuth().then(
      (auth) => auth.resetPasswordForEmail(email),
      (error: unknown) => ({ error }),
    );
    setBusy(false);
    setOutcome(
      error
        ? { text: 'Could not send reset email. Try again later.', tone: 'error' }
        : { text: 'Password reset email sent (if the account exists).', tone: 'success' },
    );
  }

  return (
    <div>
      <button
        type="button"
        className="text-button"
        disabled={!data}
        onClick={() => busy || void sendLink()}
      >
        Forgot password?
      </button>
      <div role="status">
        {outcome && <p className={`notice ${outcome.tone}`}>{outcome.text}</p>}
      </div>
    </div>
  );
}
