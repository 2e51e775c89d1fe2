import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inject } from 'vitest';
import { openPglite } from '../../scripts/local/database.ts';
import { waitForLock } from '../../scripts/local/lock.ts';
import { createDatabase } from '../../scripts/local/postgres-server.ts';
import { migrate } from './migrate.ts';

/** A new database's address when this run has a PostgreSQL server. Otherwise tests use PGlite. */
export async function emptyDatabaseUrl() {
  const server = inject('postgres');
  return server && createDatabase(server.url);
}

/** The same, with every migration applied. */
export async function migratedDatabaseUrl() {
  const server = inject('postgres');
  return server && createDatabase(server.url, server.migrated);
}

/** An empty embedded database of the caller's own, in memory or in a folder. */
export const emptyPglite = async (folder) => openPglite(folder, await dumpOf('empty', openPglite));

/** The same, with every migration applied. */
export const migratedPglite = async (folder) =>
  openPglite(folder, await dumpOf('migrated', () => emptyPglite().then(migrate)));

/** Made once in a run, since copying a database takes a quarter as long as making it. */
async function dumpOf(name, make) {
  const file = path.join(inject('runFolder'), `${name}.tar`);
  const release = await waitForLock(`${file}.lock`);
  try {
    if (!existsSync(file)) writeFileSync(file, await dumpAndClose(await make()));
  } finally {
    release();
  }
  return new Blob([readFileSync(file)]);
}

async function dumpAndClose(connection) {
  // Or each copy would begin by replaying the write-ahead log.
  await connection.exec('checkpoint');
  const dump = await connection.driver.dumpDataDir('none');
  await connection.close();
  return dump.bytes();
}
