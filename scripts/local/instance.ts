import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { freePort } from './listen.ts';
import { SETTING_NAMES } from './settings.ts';
import type { LocalInfo } from './stack.ts';

interface Options {
  env?: Record<string, string>;
  /** What to run in place of this project's `npm start`. */
  command?: string[];
  cwd?: string;
}

/** A second, throwaway `npm start`, for tests, benchmarks and pictures. */
export async function spawnInstance({
  env = {},
  command = ['npm', 'start', '--silent'],
  cwd,
}: Options = {}) {
  const dataDir = env.DATA_DIR ?? mkdtempSync(path.join(tmpdir(), 'menufluent-'));
  // Blank settings outrank a .env file, which may name the owner's real database.
  const blanks = Object.fromEntries(SETTING_NAMES.map((name) => [name, '']));
  const settings = { ...blanks, PORT: String(await freePort()), DATA_DIR: dataDir, ...env };

  const [program = '', ...args] = command;
  // A process group of its own, so that a signal reaches all of it as Ctrl-C does.
  const child = spawn(program, args, { cwd, env: { ...process.env, ...settings }, detached: true });
  let output = '';
  const closed = once(child, 'close');
  const isUp = new Promise<boolean>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += String(chunk);
        if (String(chunk).includes('Ctrl-C')) resolve(true);
      });
    }
    void closed.then(() => resolve(false));
  });

  async function stop(signal: NodeJS.Signals = 'SIGINT'): Promise<void> {
    if (child.pid && child.exitCode === null && child.signalCode === null)
      process.kill(-child.pid, signal);
    await closed;
  }

  return {
    settings,
    pid: child.pid ?? 0,
    output: () => output,
    exitCode: () => closed.then(() => child.exitCode),
    stop,
    async ready(): Promise<LocalInfo> {
      if (!(await isUp)) throw new Error(`The site did not start:\n${output}`);
      return JSON.parse(readFileSync(path.join(dataDir, 'local.json'), 'utf8')) as LocalInfo;
    },
    async dispose(): Promise<void> {
      await stop();
      if (!env.DATA_DIR) rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
