import { startPostgres } from '../../scripts/local/postgres-server.ts';

export async function setup(project) {
  // No test cuts the server's power, so it need not wait for the disk.
  const server = await startPostgres(['fsync=off', 'full_page_writes=off']);
  project.provide('postgresUrl', server.url);
  return server.close;
}
