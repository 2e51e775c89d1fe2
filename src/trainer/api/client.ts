import type { Database } from '../../lib/database-types.ts';
import { callApi } from '../../lib/http.ts';
import { resultOf } from '../../lib/query-result.ts';
import { accessToken } from '../../lib/session.ts';
import { supabase } from '../../lib/supabase.ts';

type Functions = Database['public']['Functions'];

/** Calls a SQL function. A refusal, or no answer, throws a StoreError. */
export function rpc<Name extends keyof Functions>(name: Name, args?: Functions[Name]['Args']) {
  return resultOf(supabase.rpc(name, args as never)) as Promise<Functions[Name]['Returns']>;
}

/** GETs one of the site's functions as whoever is signed in. */
export async function getAsMember(path: string): Promise<unknown> {
  const headers = { Authorization: `Bearer ${await accessToken()}` };
  return (await callApi(path, undefined, headers)).json();
}
