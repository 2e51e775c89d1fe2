import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { App } from '@supabase/lite';
import { onTestFinished } from 'vitest';
import { openPglite } from '../../scripts/local/database.ts';

const LAST_RELEASED = '20261226000200_search_apostrophes.sql';

/** A database with the released migrations alone, and one account signed in. `upgrade` applies the rest. */
export async function releasedDatabase() {
  const connection = await openPglite();
  onTestFinished(() => connection.close());
  const { driver } = connection;
  const sql = async (text, ...values) => (await driver.query(text, values)).rows;
  const files = readdirSync('supabase/migrations').sort();
  const later = files.splice(files.indexOf(LAST_RELEASED) + 1);
  async function apply(names) {
    for (const name of names)
      await driver.exec(readFileSync(`supabase/migrations/${name}`, 'utf8'));
  }

  await (await new App({ connection, auth: { enabled: true } }).init()).ensureSystemSchema();
  await driver.exec('create role anon; create role authenticated; create role service_role');
  await apply(files);
  await sql(
    `with account as (insert into auth.users (id, email) values ($1, 'owner@example.test') returning id),
       session as (insert into auth.sessions (id, user_id) select $2, id from account returning *)
     select set_config('request.jwt.claim.sub', user_id::text, false),
       set_config('request.jwt.claims', json_build_object('sub', user_id, 'session_id', id)::text, false)
     from session`,
    randomUUID(),
    randomUUID(),
  );
  return { sql, upgrade: () => apply(later) };
}
