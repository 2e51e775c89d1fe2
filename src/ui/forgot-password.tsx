import { useState } from 'react';
import { loadAuth, thisPage } from '../lib/auth.ts';
import { useAuthQueue } from './use-auth-queue.tsx';

const NEEDS_EMAIL = { text: 'Enter your email first, then click Forgot password.', tone: 'error' };

export function ForgotPassword({ data }: { data?: FormData }) {
  const queue = useAuthQueue();
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<{ text: string; tone: string }>();
  const typed = data?.get('email');
  const email = typeof typed === 'string' ? typed.trim() : '';
  if (email && outcome === NEEDS_EMAIL) setOutcome(undefined);

  async function sendLink() {
    if (!email) return setOutcome(NEEDS_EMAIL);
    setOutcome(undefined);
    setBusy(true);
    try {
      const auth = await loadAuth();
      await queue.run(() => auth.resetPasswordForEmail(email, { redirectTo: thisPage() }));
      setOutcome({ text: 'Password reset email sent (if the account exists).', tone: 'success' });
    } catch {
      setOutcome({ text: 'Could not send reset email. Try again later.', tone: 'error' });
    }
    setBusy(false);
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
      {queue.notice}
      <div role="status">
        {outcome && <p className={`notice ${outcome.tone}`}>{outcome.text}</p>}
      </div>
    </div>
  );
}
