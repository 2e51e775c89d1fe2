import { createClient } from '@supabase/supabase-js';
import type { Database } from './database-types.ts';
import { seemsSignedIn } from './session-hint.ts';
import { storageKeys } from './storage-keys.ts';

/**
 * When it cannot renew a session, as for a minute after a spell offline, the client sends queries
 * as a visitor. The answer would be a refusal or an empty list, where the truth is no connection.
 */
function isQueryAsVisitor({ pathname }: URL, init?: RequestInit): boolean {
  const bearer = new Headers(init?.headers).get('Authorization');
  return pathname.includes('/rest/') && bearer === `Bearer ${__SUPABASE_PUBLISHABLE_KEY__}`;
}

/**
 * The client ends the session at nearly any refusal to renew it: a 429 to a busy wifi, a paused
 * project, a proxy's error page. Only Auth's own verdict on the token should.
 */
function isRenewalPutOff({ searchParams }: URL, { ok, status, headers }: Response): boolean {
  const isVerdict =
    [400, 401, 403].includes(status) && headers.get('Content-Type')?.includes('json');
  return searchParams.get('grant_type') === 'refresh_token' && !ok && !isVerdict;
}

/** Makes both look like a dropped connection, which the client and every screen wait out. */
const keepingTheSession: typeof fetch = async (input, init) => {
  const url = new URL(input instanceof Request ? input.url : input);
  const unrenewed = new TypeError('The session could not be renewed.');
  if (isQueryAsVisitor(url, init) && seemsSignedIn()) throw unrenewed;
  const response = await fetch(input, init);
  if (isRenewalPutOff(url, response)) throw unrenewed;
  return response;
};

/** The browser's client. It is large: a public page imports it only on demand. */
export const supabase = createClient<Database>(__SUPABASE_URL__, __SUPABASE_PUBLISHABLE_KEY__, {
  auth: { storageKey: storageKeys.session, detectSessionInUrl: false },
  db: { timeout: 30_000, retry: false },
  global: { fetch: keepingTheSession },
});
