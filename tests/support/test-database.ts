import { inject } from 'vitest';
import { createDatabase } from '../../scripts/local/postgres-server.ts';

/** A new database's address when this run has a PostgreSQL server. Otherwise tests use PGlite. */
export async function newDatabaseUrl() {
  const serverUrl = inject('postgresUrl');
  return serverUrl && createDatabase(serverUrl);
}
