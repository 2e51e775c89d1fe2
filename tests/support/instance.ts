import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { spawnInstance } from '../../scripts/local/instance.ts';
import { migratedPglite } from './test-database.ts';

/** An `npm start` that ends with the test. */
export async function spawnForTest(env, options) {
  const instance = await spawnInstance({ env, ...options });
  onTestFinished(instance.dispose, 60_000);
  return instance;
}

/** The same with no build, for a test that opens no page. */
export const spawnWithoutPages = (env) =>
  spawnForTest(env, { command: ['npm', 'start', '--silent', '--', '--no-pages'] });

/** One on a test file's own database and SMTP server. The caller disposes of it. */
export function spawnOnBackend({ databaseLink, local, smtp }, env) {
  return spawnInstance({
    env: {
      SUPABASE_URL: databaseLink.url,
      SUPABASE_PUBLISHABLE_KEY: local.publishableKey,
      SUPABASE_SECRET_KEY: local.secretKey,
      SMTP_URL: smtp.url,
      ...env,
    },
  });
}

/** A `DATA_DIR` whose database is ready, for a test that is not about the first start. */
export async function migratedDataDir() {
  const folder = mkdtempSync(path.join(inject('runFolder'), 'data-'));
  await (await migratedPglite(path.join(folder, 'database'))).close();
  return folder;
}
