import { useState } from 'react';
import { inTurn, type AuthRequest } from '../lib/auth.ts';
import { useSharedWords } from './shared-words.ts';

/** Runs a request to Auth in its turn, and says so while it waits. */
export function useAuthQueue() {
  const words = useSharedWords();
  const [isWaiting, setWaiting] = useState(false);
  /** For a call that takes its turn by itself. */
  const watch = (call: (onWait: () => void) => Promise<void>) =>
    call(() => setWaiting(true)).finally(() => setWaiting(false));
  const run = (request: AuthRequest) => watch((onWait) => inTurn(request, onWait));

  const notice = isWaiting && (
    <p role="status" className="notice">
      {words.waitingForAuth}
    </p>
  );
  return { run, watch, notice };
}
