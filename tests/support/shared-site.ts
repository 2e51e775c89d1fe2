import { ensureChromium } from '../../scripts/chromium.ts';
import { spawnInstance } from '../../scripts/local/instance.ts';

/** One `npm start` for all the browser tests that can share it. */
export async function setup(project) {
  ensureChromium();
  const instance = await spawnInstance({
    env: { RATE_LIMIT_PER_HOUR: '100000', SWEEP_SECONDS: '1' },
  });
  project.provide('local', await instance.ready());
  return instance.dispose;
}
