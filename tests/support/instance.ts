import { onTestFinished } from 'vitest';
import { spawnInstance } from '../../scripts/local/instance.ts';

const SHORT_LIVED = `--import=${new URL('short-lived.mjs', import.meta.url)}`;

/** An `npm start` that ends with the test. */
export async function spawnForTest(env, options) {
  const instance = await spawnInstance({ env: { NODE_OPTIONS: SHORT_LIVED, ...env }, ...options });
  onTestFinished(instance.dispose, 60_000);
  return instance;
}

/** The same, on a test's own database and SMTP server. */
export function spawnOnBackend({ databaseLink, local, smtp }, env) {
  return spawnForTest({
    SUPABASE_URL: databaseLink.url,
    SUPABASE_PUBLISHABLE_KEY: local.publishableKey,
    SUPABASE_SECRET_KEY: local.secretKey,
    SMTP_URL: smtp.url,
    ...env,
  });
}
