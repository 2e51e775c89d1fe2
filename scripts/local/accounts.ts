import type { App, Connection } from '@supabase/lite';
import { z } from 'zod';
import type { Secrets } from './data-dir.ts';

/** `quietApp` sends no mail: these accounts are confirmed by whoever asked for them. */
interface Accounts {
  quietApp: Pick<App, 'getClient'>;
  connection: Connection;
  secrets: Secrets;
}

const credentialsSchema = z.object({ email: z.string(), password: z.string() });

/** Only in a new database, so that a removed admin stays removed. */
export async function createFirstAdmin({ quietApp, connection, secrets }: Accounts): Promise<void> {
  // An interrupted first start may have left this one account, unconfirmed.
  const { rows } = await connection.exec<{ rows: unknown[] }>(
    'select 1 from auth.users having count(*) > 1 or count(email_confirmed_at) > 0',
  );
  if (rows.length > 0) return;

  await connection.exec('delete from auth.users');
  const { error } = await quietApp.getClient().auth.signUp(secrets.admin);
  if (error) throw error;
  await connection.exec(`
    with confirmed as (update auth.users set email_confirmed_at = now() returning id)
    insert into public.admins (user_id) select id from confirmed`);
}

export function isCreateUserCall({ method, url }: Request): boolean {
  return method === 'POST' && new URL(url).pathname === '/auth/v1/admin/users';
}

/** The embedded Supabase has no auth admin API. This is the one call that `npm run admin` needs. */
export async function createUser(
  request: Request,
  { quietApp, secrets }: Accounts,
): Promise<Response> {
  if (request.headers.get('apikey') !== secrets.secretKey) {
    return Response.json({ error_code: 'not_admin', msg: 'User not allowed' }, { status: 403 });
  }
  const { data, error } = await quietApp
    .getClient()
    .auth.signUp(credentialsSchema.parse(await request.json()));
  return error
    ? Response.json({ error_code: error.code, msg: error.message }, { status: error.status ?? 400 })
    : Response.json(data.user);
}
