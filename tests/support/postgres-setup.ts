import { openPostgres } from '../../scripts/local/database.ts';
import { createDatabase, startPostgres } from '../../scripts/local/postgres-server.ts';
import { migrate } from './migrate.ts';

export async function setup(project) {
  // No test cuts the server's power, so it need not wait for the disk. No query is long
  // enough to be worth compiling.
  const server = await startPostgres(['fsync=off', 'full_page_writes=off', 'jit=off']);
  try {
    const template = await createDatabase(server.url);
    await (await migrate(await openPostgres(template))).close();
    project.provide('postgres', { url: server.url, migrated: new URL(template).pathname.slice(1) });
  } catch (error) {
    await server.close();
    throw error;
  }
  return server.close;
}
