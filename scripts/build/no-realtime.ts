/**
 * What a built page gets in place of @supabase/realtime-js. No page listens to a channel, but
 * supabase-js always makes this client, which would be a tenth of a server's first screen.
 */
export class RealtimeClient {
  /** supabase-js calls this whenever the session changes. */
  setAuth(): Promise<void> {
    return Promise.resolve();
  }

  channel(): never {
    throw new Error('Realtime is left out of the build. See scripts/build/shared-chunks.ts.');
  }
}
