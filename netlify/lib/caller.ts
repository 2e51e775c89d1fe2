import { createClient, isAuthApiError, isAuthSessionMissingError } from '@supabase/supabase-js';
import type { Database } from '../../src/lib/database-types.ts';
import { StoreError } from '../../src/lib/query-result.ts';
import { CLIENT_OPTIONS } from './database.ts';
import { Refusal } from './refusal.ts';
import { settings } from './settings.ts';

const BEARER = /^Bearer ([\w-]+\.[\w-]+\.[\w-]+)$/;

/** The sign-in that a token belongs to. Only for a token that Auth has accepted. */
function sessionOf(token: string): string {
  const claims = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
  return (JSON.parse(claims) as { session_id: string }).session_id;
}

/** Who sent the request, and a client that may do just what they may. */
export async function callerOf(request: Request) {
  const signIn = new Refusal(401, 'Please sign in.');
  const token = BEARER.exec(request.headers.get('Authorization') ?? '')?.[1];
  if (!token) throw signIn;

  const client = createClient<Database>(
    settings().SUPABASE_URL,
    settings().SUPABASE_PUBLISHABLE_KEY,
    {
      ...CLIENT_OPTIONS,
      global: { headers: { Authorization: `Bearer ${token}` } },
    },
  );
  const { data, error } = await client.auth.getUser(token);
  if (isAuthSessionMissingError(error) || (isAuthApiError(error) && error.status < 429))
    throw signIn;
  if (error) throw new StoreError({ message: error.message, code: error.code ?? '' });
  return { client, user: data.user, session: sessionOf(token) };
}
