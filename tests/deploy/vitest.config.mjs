import { lingui } from '@lingui/vite-plugin';
import { defineConfig } from 'vitest/config';
import { REUSED_WORKERS, RUN, SLOW, WORKER_FLAGS } from '../../vitest.config.mjs';

const INSTALL = 'tests/deploy/install.test.ts';

const AS_DEPLOYED = {
  globalSetup: 'tests/support/chromium-setup.ts',
  execArgv: WORKER_FLAGS,
  ...SLOW,
  testTimeout: 1_200_000,
};

export default defineConfig({
  test: {
    root: '.',
    ...RUN,
    projects: [
      { test: { name: 'install', include: [INSTALL], ...AS_DEPLOYED } },
      {
        test: {
          name: 'deploy',
          include: ['tests/deploy/*.test.ts'],
          exclude: [INSTALL],
          ...AS_DEPLOYED,
          globalSetup: [AS_DEPLOYED.globalSetup, 'tests/support/bundles-setup.ts'],
          // So that the emulator's import of the bundler can be answered.
          server: { deps: { inline: ['@netlify/dev/', '@netlify/functions-dev/'] } },
        },
      },
      {
        // The same tests as on the embedded database, now on a real server with no default grants.
        plugins: [lingui({ macroTransform: true })],
        test: {
          name: 'postgres',
          include: ['tests/{functions,database}/*.test.ts', 'tests/stack/crash.test.ts'],
          // These open no server's database, so they would only do the same again.
          exclude: ['**/{local-ports,request-settings,types,smtp}.test.ts'],
          globalSetup: 'tests/support/postgres-setup.ts',
          ...REUSED_WORKERS,
          ...SLOW,
          testTimeout: 300_000,
        },
      },
    ],
  },
});
