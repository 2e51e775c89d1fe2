import { randomBytes } from 'node:crypto';
import type { SupabaseClient } from '@supabase/supabase-js';
import type { Database } from '../../src/lib/database-types.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { SetupError } from '../../src/lib/read-settings.ts';

type Client = SupabaseClient<Database>;

export async function addAdmin(client: Client, email: string): Promise<string> {
  const grant = () => resultOf(client.rpc('grant_admin', { address: email }));
  if (!(await grant())) {
    // Nobody sees this password, and the grant voids it. The prefix meets any strength rule.
    const password = `aA1-${randomBytes(24).toString('hex')}`;
    const { error } = await client.auth.admin.createUser({ email, password, email_confirm: true });
    if (error || !(await grant()))
      throw new SetupError(`Could not create the account. ${error?.message ?? ''}`);
  }

  const { error } = await client.auth.resetPasswordForEmail(email);
  if (error) {
    throw new SetupError(
      `${email} is an admin, but the link to set a password could not be mailed (${error.message}). ` +
        "Mend Supabase's SMTP settings, then use 'Forgot password?'.",
    );
  }
  return `${email} is an admin. A link to set a password has been mailed; any earlier password is void.`;
}

export async function removeAdmin(client: Client, email: string): Promise<string> {
  if (await resultOf(client.rpc('revoke_admin', { address: email })))
    return `${email} is no longer an admin.`;
  throw new SetupError(`${email} is not an admin.`);
}

export async function listAdmins(client: Client): Promise<string> {
  return (await resultOf(client.rpc('list_admins'))).join('\n') || 'There are no admins.';
}
