import { useState } from 'react';
import { useSharedWords } from './shared-words.ts';
import { useAuthQueue } from './use-auth-queue.tsx';

interface Props {
  data?: FormData;
  send: (email: string, onWait: () => void) => Promise<void>;
}

export function ForgotPassword({ data, send }: Props) {
  const words = useSharedWords();
  const queue = useAuthQueue();
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<'resetNeedsEmail' | 'resetSent' | 'resetFailed'>();
  const typed = data?.get('email');
  const email = typeof typed === 'string' ? typed.trim() : '';
  if (email && outcome === 'resetNeedsEmail') setOutcome(undefined);

  async function sendLink() {
    if (!email) return setOutcome('resetNeedsEmail');
    setOutcome(undefined);
    setBusy(true);
    try {
      await queue.watch((onWait) => send(email, onWait));
      setOutcome('resetSent');
    } catch {
      setOutcome('resetFailed');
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
        {words.forgotPassword}
      </button>
      {queue.notice}
      <div role="status">
        {outcome && (
          <p className={outcome === 'resetSent' ? 'notice success' : 'notice error'}>
            {words[outcome]}
          </p>
        )}
      </div>
    </div>
  );
}
