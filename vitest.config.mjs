import { lingui } from '@lingui/vite-plugin';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { V8_FLAGS } from './scripts/launcher/node.mjs';

// The embedded Supabase's lowest cost of hashing a password, here and in every site that tests start.
process.env.LITE_AUTH_BCRYPT_COST = '4';

export const SLOW = {
  testTimeout: 90_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: 30_000 } },
};

/** The launcher's flags, and some that trade a worker's memory for fewer collections. */
export const WORKER_FLAGS = [
  ...V8_FLAGS,
  '--initial-old-space-size=1024',
  '--min-semi-space-size=32',
  '--external-memory-accounted-in-global-limit',
  '--no-memory-reducer',
  '--no-flush-bytecode',
];

export const REUSED_WORKERS = {
  isolate: false,
  setupFiles: ['tests/support/fresh-file.ts', 'tests/support/seed.ts'],
  execArgv: WORKER_FLAGS,
};

/**
 * Starts the projects in the order listed. The slowest go first, so that none ends the run alone.
 * They are not mixed, since a worker is reused only within a project.
 */
class AsListed extends BaseSequencer {
  async sort(files) {
    const rank = ({ project }) => this.ctx.projects.indexOf(project);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export const RUN = {
  maxWorkers: 2,
  silent: 'passed-only',
  sequence: { sequencer: AsListed },
  globalSetup: 'tests/support/run-folder.ts',
};

export default defineConfig({
  test: {
    ...RUN,
    projects: [
      {
        test: {
          name: 'stack',
          include: ['tests/stack/*.test.ts'],
          globalSetup: 'tests/support/chromium-setup.ts',
          ...REUSED_WORKERS,
          ...SLOW,
          testTimeout: 300_000,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/*.test.ts'],
          globalSetup: 'tests/support/shared-site.ts',
          ...REUSED_WORKERS,
          ...SLOW,
        },
      },
      {
        plugins: [lingui({ macroTransform: true })],
        test: {
          name: 'server',
          include: ['tests/{functions,database}/*.test.ts'],
          ...REUSED_WORKERS,
          ...SLOW,
        },
      },
      {
        plugins: [lingui({ macroTransform: true })],
        test: {
          name: 'unit',
          include: ['{src,netlify,scripts}/**/*.test.ts', 'tests/{menu-reader,training}/*.test.ts'],
          ...REUSED_WORKERS,
          testTimeout: 60_000,
        },
      },
    ],
  },
});
