import { migratedPglite } from './test-database.ts';

/** On the global object, which outlives the modules of one test file. */
const worker = (globalThis[Symbol.for('menufluent.worker-database')] ??= {});

const TABLES = `
  select format('%I.%I', schemaname, tablename) as name from pg_tables
  where schemaname not in ('pg_catalog', 'information_schema', 'supabase_migrations')`;

/** PostgreSQL's own objects have lower ids. */
const FIRST_ID = 16384;
const DEFINITIONS = ['proc', 'policy', 'trigger', 'constraint', 'attrdef', 'rewrite', 'namespace'];

/** Changes with any table, function, rule or grant, and with no row of ours. */
const SHAPE = `
  select md5(string_agg(md5(part), '' order by md5(part))) from (${[
    ...DEFINITIONS.map((name) => `select oid, entry::text from pg_${name} entry`),
    'select attrelid, entry::text from pg_attribute entry',
    'select oid, concat(relname, relacl, relrowsecurity) from pg_class',
  ].join(' union all ')}) parts (id, part) where id >= ${FIRST_ID}`;

const rowsOf = async ({ driver }, ...query) => (await driver.query(...query)).rows;
const shapeOf = async (connection) => (await rowsOf(connection, SHAPE))[0].md5;

async function open() {
  const connection = await migratedPglite();
  // The embedded Supabase makes its grants on first use.
  await connection.withContext({ auth: { role: 'anon' } }, async () => undefined);
  const tables = new Map();
  for (const { name } of await rowsOf(connection, TABLES)) {
    const [{ seed }] = await rowsOf(connection, `select jsonb_agg(row) as seed from ${name} row`);
    tables.set(name, seed);
  }
  return { connection, tables, shape: await shapeOf(connection) };
}

/** Back to the rows that the migrations left. */
async function reset({ connection, tables }) {
  await connection.driver.exec(`reset all; truncate ${[...tables.keys()]} restart identity`);
  for (const [name, seed] of [...tables].filter(([, seed]) => seed))
    await connection.driver.query(
      `insert into ${name} select * from jsonb_populate_recordset(null::${name}, $1)`,
      [seed],
    );
}

/**
 * A migrated embedded database for one test file. Opening one takes two seconds, so it is emptied
 * and lent to the worker's next file, unless this one changed more than its rows.
 */
export async function borrowPglite() {
  const lent = worker.spare ?? (await open());
  worker.spare = undefined;

  async function giveBack() {
    if ((await shapeOf(lent.connection)) !== lent.shape) return lent.connection.close();
    await reset(lent);
    worker.spare = lent;
  }
  return { connection: lent.connection, close: giveBack };
}
