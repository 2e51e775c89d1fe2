import { App } from '@supabase/lite';
import { applyPendingMigrations } from '@supabase/lite/cli';
import { inject } from 'vitest';
import { openPglite } from '../../scripts/local/database.ts';
import { createDatabase } from '../../scripts/local/postgres-server.ts';

/** On the global object, which outlives the modules of one test file. */
const dumps = (globalThis[Symbol.for('menufluent.database-dumps')] ??= {});

/** A new database's address when this run has a PostgreSQL server. Otherwise tests use PGlite. */
export async function newDatabaseUrl() {
  const serverUrl = inject('postgresUrl');
  return serverUrl && createDatabase(serverUrl);
}

/** An empty embedded database of the caller's own. Copying one takes a quarter as long as making it. */
export async function emptyPglite() {
  return openPglite(undefined, await (dumps.empty ??= openPglite().then(dumpAndClose)));
}

/** The same, with every migration applied. */
export async function migratedPglite() {
  return openPglite(
    undefined,
    await (dumps.migrated ??= emptyPglite().then(migrate).then(dumpAndClose)),
  );
}

async function migrate(connection) {
  await applyPendingMigrations(await new App({ connection, auth: { enabled: true } }).init());
  return connection;
}

async function dumpAndClose(connection) {
  // Or each copy would begin by replaying the write-ahead log.
  await connection.exec('checkpoint');
  const dump = await connection.driver.dumpDataDir('none');
  await connection.close();
  return dump;
}
