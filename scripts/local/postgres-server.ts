import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, globSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import postgres from 'postgres';
import { SetupError } from '../../src/lib/read-settings.ts';
import { findOnPath, run, say } from '../launcher/run.mjs';
import { freePort, HOST } from './listen.ts';

const CONDA_HOME = path.resolve('.tools/postgres');
const isRoot = process.getuid?.() === 0;
/** PostgreSQL refuses to run as root. */
const NOBODY = 65534;

function findInitdb(): string | undefined {
  return (
    findOnPath('initdb') ??
    globSync(['/usr/lib/postgresql/*/bin/initdb', `${CONDA_HOME}/bin/initdb`]).at(-1)
  );
}

export function ensureInitdb(): string {
  if (!findInitdb() && isRoot && findOnPath('apt-get')) {
    say('No PostgreSQL found. Installing Debian’s package.');
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', 'postgresql']);
  }
  if (!findInitdb() && findOnPath('micromamba')) {
    say('No PostgreSQL found. Installing conda-forge’s build.');
    run('micromamba', [
      'create',
      '-y',
      '-q',
      '-p',
      CONDA_HOME,
      '--override-channels',
      '-c',
      'conda-forge',
      'postgresql',
    ]);
  }
  const initdb = findInitdb();
  if (!initdb)
    throw new SetupError('This needs a PostgreSQL server. Install one, with initdb on PATH.');
  return initdb;
}

/** A throwaway PostgreSQL server for tests and benchmarks, with default settings but those given. */
export async function startPostgres(settings: string[] = []) {
  const initdb = ensureInitdb();
  const folder = mkdtempSync(path.join(tmpdir(), 'menufluent-postgres-'));
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  const options = { cwd: folder, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
  const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
  execFileSync(
    initdb,
    ['-D', folder, '-U', 'postgres', '-A', 'trust', '--locale', locale, '--no-sync'],
    options,
  );

  const port = await freePort();
  const args = ['-D', folder, '-h', HOST, '-p', String(port), '-k', folder];
  args.push(...settings.flatMap((setting) => ['-c', setting]));
  const server = spawn(path.join(path.dirname(initdb), 'postgres'), args, options);
  const closed = once(server, 'close');
  await new Promise<void>((resolve, reject) => {
    let log = '';
    const readLog = (chunk: Buffer) => {
      log += String(chunk);
      if (!log.includes('ready to accept connections')) return;
      server.stderr.off('data', readLog).resume();
      resolve();
    };
    server.stderr.on('data', readLog);
    void closed.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });

  // Roles belong to the whole server, so databases that migrate at once would race to make them.
  const url = `postgres://postgres@${HOST}:${port}/postgres`;
  await execute(
    url,
    'create role anon; create role authenticated; create role service_role bypassrls',
  );

  return {
    url,
    pid: server.pid ?? 0,
    async close() {
      server.kill('SIGINT');
      await closed;
      rmSync(folder, { recursive: true });
    },
  };
}

/** Makes a database on a server, empty or as a copy of another, and returns its address. */
export async function createDatabase(serverUrl: string, template = 'template1'): Promise<string> {
  const name = `menufluent_${randomUUID().replaceAll('-', '')}`;
  await execute(serverUrl, `create database ${name} template ${template}`);
  return new URL(name, serverUrl).href;
}

async function execute(url: string, statements: string): Promise<void> {
  const sql = postgres(url);
  await sql.unsafe(statements);
  await sql.end();
}
