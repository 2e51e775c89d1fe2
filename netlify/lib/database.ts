import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import type { Database } from '../../src/lib/database-types.ts';
import { settings } from './settings.ts';

export const CLIENT_OPTIONS = {
  auth: { persistSession: false, autoRefreshToken: false },
  // A visitor is waiting: better a prompt 503 that they can retry than silent retries.
  db: { timeout: 10_000, retry: false },
};

let client: SupabaseClient<Database> | undefined;

/** The server's client. Its key passes row-level security, so it must never reach a browser. */
export function database(): SupabaseClient<Database> {
  const { SUPABASE_URL, SUPABASE_SECRET_KEY } = settings();
  return (client ??= createClient<Database>(SUPABASE_URL, SUPABASE_SECRET_KEY, CLIENT_OPTIONS));
}
