import type { AuthError } from '@supabase/supabase-js';
import { useState } from 'react';

const WAIT_MS = 10_000;
const MAX_WAITS = 6;

/**
 * Supabase takes about 30 sign-ins at once from one address, and a whole team on the restaurant's
 * wifi is one address. This waits its turn, says so, and throws any other error.
 */
export function useAuthQueue() {
  const [isWaiting, setWaiting] = useState(false);

  async function run(request: () => Promise<{ error: AuthError | null }>): Promise<void> {
    for (let waits = 0; ; waits += 1) {
      const { error } = await request();
      const mustWait = error?.code === 'over_request_rate_limit' && waits < MAX_WAITS;
      setWaiting(mustWait);
      if (!error) return;
      if (!mustWait) throw error;
      await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
    }
  }

  const notice = isWaiting && (
    <p role="status" className="notice">
      Many people are signing in from your network. We’ll keep trying for a minute.
    </p>
  );
  return { run, notice };
}
