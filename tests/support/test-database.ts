import { App } from '@supabase/lite';
import { applyPendingMigrations } from '@supabase/lite/cli';
import { inject } from 'vitest';
import { openPglite } from '../../scripts/local/database.ts';
import { createDatabase } from '../../scripts/local/postgres-server.ts';

/** Kept on the global object, which outlives the modules of one test file. */
const MIGRATED = Symbol.for('menufluent.migrated-database');

/** A new database's address when this run has a PostgreSQL server. Otherwise tests use PGlite. */
export async function newDatabaseUrl() {
  const serverUrl = inject('postgresUrl');
  return serverUrl && createDatabase(serverUrl);
}

/** An embedded database of the caller's own: a copy of one that this worker has migrated. */
export async function migratedPglite() {
  return openPglite(undefined, await (globalThis[MIGRATED] ??= migrateAndDump()));
}

async function migrateAndDump() {
  const connection = await openPglite();
  try {
    await applyPendingMigrations(await new App({ connection, auth: { enabled: true } }).init());
    // Or each copy would begin by replaying the migrations from the write-ahead log.
    await connection.exec('checkpoint');
    return await connection.driver.dumpDataDir('none');
  } finally {
    await connection.close();
  }
}
