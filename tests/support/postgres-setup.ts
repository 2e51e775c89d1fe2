import { startPostgres } from '../../scripts/local/postgres-server.ts';

export async function setup(project) {
  const server = await startPostgres();
  project.provide('postgresUrl', server.url);
  return server.close;
}
