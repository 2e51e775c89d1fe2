import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cp, rm } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { isRecord } from '../../src/domain/is-record.ts';
import { SetupError } from '../../src/lib/read-settings.ts';
import { waitForLock } from './lock.ts';
import { serveBuild, type SiteHandler } from './static-site.ts';

const ASTRO = 'node_modules/astro/bin/astro.mjs';
/** Astro keeps working files in the project, so instances that share one must take turns. */
export const BUILD_LOCK = path.resolve('.tools/build.lock');
/** Astro fails on a folder beside the project that starts with its name, as a `DATA_DIR` may. */
const OUT_DIR = path.resolve('.tools/site-build');

/** Builds each time into a new folder, and serves it only once it is whole. */
export class SiteBuilder {
  readonly #folder: string;
  readonly #stop = new AbortController();
  #live?: { folder: string; serve: SiteHandler };
  #retired?: string;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = false;

  constructor(dataDir: string) {
    this.#folder = path.join(dataDir, 'site');
  }

  readonly serve: SiteHandler = async (...request) => {
    await this.#live?.serve(...request);
  };

  async firstBuild(): Promise<void> {
    await rm(this.#folder, { recursive: true, force: true });
    await this.#build();
  }

  /** Calls that arrive during a build share the next one. A failed build leaves the old site up. */
  rebuild(): void {
    if (this.#waiting) return;
    this.#waiting = true;
    this.#queue = this.#queue.then(async () => {
      this.#waiting = false;
      try {
        await this.#build();
        console.log('The site was rebuilt.');
      } catch (error) {
        if (this.#stop.signal.aborted) return;
        console.error(
          `${error instanceof Error ? error.message : String(error)}\nThe previous site stays up.`,
        );
      }
    });
  }

  async close(): Promise<void> {
    this.#stop.abort();
    await this.#queue;
  }

  async #build(): Promise<void> {
    const folder = path.join(this.#folder, randomUUID());
    const { signal } = this.#stop;
    const release = await waitForLock(BUILD_LOCK, signal);
    try {
      const { stdout, stderr } = await promisify(execFile)(
        process.execPath,
        [ASTRO, 'build', '--outDir', OUT_DIR],
        {
          env: { ...process.env, NODE_ENV: 'production' },
          maxBuffer: Infinity,
          signal,
        },
      );
      for (const warning of stdout.match(/^.*\[WARN\].*$/gm) ?? []) console.warn(warning);
      process.stderr.write(stderr);
      await cp(OUT_DIR, folder, { recursive: true });
    } catch (error) {
      await rm(folder, { recursive: true, force: true });
      throw new SetupError(`The build failed.\n${String(isRecord(error) ? error.stderr : error)}`);
    } finally {
      release();
    }

    // The build before this one may still be answering a request, so it goes one turn later.
    const serve = await serveBuild(folder);
    if (this.#retired) await rm(this.#retired, { recursive: true, force: true });
    this.#retired = this.#live?.folder;
    this.#live = { folder, serve };
  }
}
