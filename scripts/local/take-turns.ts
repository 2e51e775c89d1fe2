import type { Connection } from '@supabase/lite';
import { PgliteConnection } from '@supabase/lite/pglite';
import pLimit from 'p-limit';

type Handler = (request: Request) => Response | Promise<Response>;

/**
 * Answers one at a time the requests that the embedded Supabase cannot keep apart. Its auth service
 * holds the open transaction in a field that all requests share. And PGlite has a single session, so
 * any request's rollback would undo a sign-up that is waiting for its mail to go.
 */
export function takeTurns(connection: Connection, handle: Handler): Handler {
  const inTurn = pLimit(1);
  const hasOneSession = connection instanceof PgliteConnection;

  return async (request) => {
    const isAuth = new URL(request.url).pathname.startsWith('/auth/');
    if (!hasOneSession && !isAuth) return handle(request);
    // A stalled upload must not hold up the queue.
    await request.clone().arrayBuffer();
    return inTurn(handle, request);
  };
}
