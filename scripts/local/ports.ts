import { randomInt } from 'node:crypto';
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { freePort, HOST } from './listen.ts';

/** What a browser reaches by a port of its own, which open tabs and installed apps go on using. */
export type Part = 'database' | 'inbox';

/** Below those that the system lends to any connection, which could be in use at any start. */
const QUIET_PORTS = [20_000, 30_000] as const;

export const portFile = (part: Part) => `${part}-port`;

const readIfThere = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/** The port that the part last had in this folder, if it had one. */
export function keptPort(dataDir: string, part: Part): number | undefined {
  const noted = Number(readIfThere(path.join(dataDir, portFile(part))));
  if (z.int().min(1).max(65535).safeParse(noted).success) return noted;
  return part === 'database' ? portInLastBuild(dataDir) : undefined;
}

export function keepPort(dataDir: string, part: Part, port: number | undefined): void {
  if (port) writeFileSync(path.join(dataDir, portFile(part)), String(port));
}

/** The same port at every start. If it is taken, as by a copy of this folder, another is kept. */
export async function stablePort(dataDir: string, part: Part): Promise<number> {
  const kept = keptPort(dataDir, part);
  let port = kept && (await ifFree(kept));
  while (!port) port = await ifFree(randomInt(...QUIET_PORTS));
  keepPort(dataDir, part, port);

  if (kept && port !== kept) {
    const remedy =
      part === 'database' ? 'Reload open tabs and installed apps.' : 'Its address is below.';
    console.warn(`Port ${kept} is in use, so the ${part} has moved to ${port}. ${remedy}`);
  }
  return port;
}

const ifFree = (port: number) => freePort(port).catch(() => undefined);

/** A folder with no note of the port still has its last build, whose policy names the database. */
function portInLastBuild(dataDir: string): number | undefined {
  const [headers] = globSync('site/*/_headers', { cwd: dataDir });
  const policy = headers ? readFileSync(path.join(dataDir, headers), 'utf8') : '';
  const origin = URL.parse(/connect-src 'self' ([^\s;]+)/.exec(policy)?.[1] ?? '');
  return origin?.hostname === HOST ? Number(origin.port) : undefined;
}
