import { useState } from 'react';
import { inTurn, type AuthRequest } from '../lib/auth.ts';

/** Runs a request to Auth in its turn, and says so while it waits. */
export function useAuthQueue() {
  const [isWaiting, setWaiting] = useState(false);
  const run = (request: AuthRequest) =>
    inTurn(request, () => setWaiting(true)).finally(() => setWaiting(false));

  const notice = isWaiting && (
    <p role="status" className="notice">
      Many people are signing in from your network. We’ll keep trying for a minute.
    </p>
  );
  return { run, notice };
}
