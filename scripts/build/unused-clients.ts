// What supabase-js gets, in a built page, in place of two clients that it always makes and no page
// uses. They would be an eighth of a server's first screen. A screen that needs one imports its
// package, @supabase/realtime-js or @supabase/storage-js, and is given the real thing.

function leftOut(): never {
  throw new Error('This client is left out of the build. See scripts/build/unused-clients.ts.');
}

export class RealtimeClient {
  channel = leftOut;
  /** supabase-js calls this whenever the session changes. */
  setAuth = () => Promise.resolve();
}

export class StorageClient {
  from = leftOut;
}

export class StorageApiError extends Error {}
