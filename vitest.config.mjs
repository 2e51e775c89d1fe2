import { lingui } from '@lingui/vite-plugin';
import { defineConfig } from 'vitest/config';

export const SLOW = {
  testTimeout: 90_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    silent: 'passed-only',
    projects: [
      {
        plugins: [lingui({ macroTransform: true })],
        test: {
          name: 'unit',
          include: ['{src,netlify,scripts}/**/*.test.ts', 'tests/{menu-files,training}/*.test.ts'],
          setupFiles: 'tests/support/seed.ts',
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'server',
          include: ['tests/{functions,database}/*.test.ts'],
          setupFiles: 'tests/support/seed.ts',
          ...SLOW,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/*.test.ts'],
          globalSetup: 'tests/support/shared-site.ts',
          ...SLOW,
        },
      },
      {
        test: {
          name: 'stack',
          include: ['tests/stack/*.test.ts'],
          globalSetup: 'tests/support/chromium-setup.ts',
          ...SLOW,
          testTimeout: 300_000,
        },
      },
    ],
  },
});
