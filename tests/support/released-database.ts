import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { App } from '@supabase/lite';
import { createClient } from '@supabase/supabase-js';
import { onTestFinished } from 'vitest';
import { openPostgres } from '../../scripts/local/database.ts';
import releases from './release/migrations.json';
import { emptyDatabaseUrl, emptyPglite } from './test-database.ts';

export const MIGRATIONS = readdirSync('supabase/migrations').sort();
export const FIRST_RELEASE = Object.keys(releases['0022d4d']);

export const readMigration = (name) => readFileSync(`supabase/migrations/${name}`, 'utf8');

const AUTH = {
  enabled: true,
  enable_signup: true,
  email: { enable_signup: true, enable_confirmations: false },
  jwt_secret: randomUUID(),
  publishable_key: `sb_publishable_${'p'.repeat(22)}_00000000`,
  secret_key: `sb_secret_${'s'.repeat(22)}_00000000`,
};

/** A database with these migrations alone, behind Supabase's API. `upgrade` applies the rest. */
export async function openOldDatabase(migrations) {
  const url = await emptyDatabaseUrl();
  const connection = await (url ? openPostgres(url) : emptyPglite());
  const app = await new App({
    connection,
    auth: AUTH,
    options: { server: { admin: false } },
  }).init();

  async function apply(names) {
    for (const name of names)
      await (url
        ? connection.driver.unsafe(readMigration(name))
        : connection.driver.exec(readMigration(name)));
    await connection.clearSchemaCache();
  }

  /** Runs each statement in a transaction that has these settings. */
  const sqlWith =
    (settings) =>
    (sql, ...parameters) =>
      connection.kysely.transaction().execute(async (transaction) => {
        const run = (query) =>
          transaction.executeQuery({ ...query, query: { kind: 'RawNode' }, queryId: {} });
        for (const setting of Object.entries(settings))
          await run({ sql: 'select set_config($1, $2, true)', parameters: setting });
        return (await run({ sql, parameters })).rows;
      });

  const clientWith = (key) =>
    createClient('http://127.0.0.1', key, {
      auth: { persistSession: false, autoRefreshToken: false },
      global: { fetch: (...request) => app.fetch(new Request(...request), { peerAddress: null }) },
    });

  /** Signed in. `sql` runs a statement as them, under the policies, and `unguardedSql` past them. */
  async function newAccount(email = `${randomUUID()}@example.test`) {
    const client = clientWith(AUTH.publishable_key);
    const { data, error } = await client.auth.signUp({ email, password: 'a long enough password' });
    if (error) throw error;
    const claims = {
      'request.jwt.claims': Buffer.from(
        data.session.access_token.split('.')[1],
        'base64url',
      ).toString(),
      'request.jwt.claim.sub': data.user.id,
    };
    const sql = sqlWith({ ...claims, role: 'authenticated' });
    return { email, client, sql, unguardedSql: sqlWith(claims) };
  }

  await app.ensureSystemSchema();
  // A PostgreSQL server has these already.
  if (!url)
    await connection.driver.exec(
      'create role anon; create role authenticated; create role service_role bypassrls',
    );
  await apply(migrations);

  return {
    sql: sqlWith({}),
    server: { client: clientWith(AUTH.secret_key) },
    visitor: { client: clientWith(AUTH.publishable_key) },
    newAccount,
    upgrade: () => apply(MIGRATIONS.filter((name) => !migrations.includes(name))),
    close: () => connection.close(),
  };
}

/** The same for one test, with an account signed in for `sql`. */
export async function releasedDatabase(migrations = FIRST_RELEASE) {
  const database = await openOldDatabase(migrations);
  onTestFinished(database.close);
  return { ...database, sql: (await database.newAccount('owner@example.test')).unguardedSql };
}
