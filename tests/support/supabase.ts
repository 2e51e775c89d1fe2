import { createClient } from '@supabase/supabase-js';

export function clientFor({ supabaseUrl }, key) {
  return createClient(supabaseUrl, key, {
    auth: { persistSession: false, autoRefreshToken: false },
  });
}

export const visitorClient = (local) => clientFor(local, local.publishableKey);
export const serverClient = (local) => clientFor(local, local.secretKey);

export async function signedInClient(local, credentials) {
  const client = visitorClient(local);
  const { error } = await client.auth.signInWithPassword(credentials);
  if (error) throw error;
  return client;
}
