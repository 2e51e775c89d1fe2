import { createClient } from '@supabase/supabase-js';
import type { Database } from './database-types.ts';
import { seemsSignedIn } from './session-hint.ts';
import { storageKeys } from './storage-keys.ts';

/**
 * When it cannot renew a session, as for a minute after a spell offline, the client sends queries
 * as a visitor. The answer would be a refusal or an empty list, where the truth is no connection.
 */
const neverAsVisitor: typeof fetch = (input, init) => {
  const isQuery = new URL(input instanceof Request ? input.url : input).pathname.includes('/rest/');
  const bearer = new Headers(init?.headers).get('Authorization');
  return isQuery && bearer === `Bearer ${__SUPABASE_PUBLISHABLE_KEY__}` && seemsSignedIn()
    ? Promise.reject(new TypeError('The session could not be renewed.'))
    : fetch(input, init);
};

/** The browser's client. It is large: a public page imports it only on demand. */
export const supabase = createClient<Database>(__SUPABASE_URL__, __SUPABASE_PUBLISHABLE_KEY__, {
  auth: { storageKey: storageKeys.session, detectSessionInUrl: false },
  db: { timeout: 30_000, retry: false },
  global: { fetch: neverAsVisitor },
});
