import { ensureChromium } from '../../scripts/chromium.ts';
import { spawnInstance } from '../../scripts/local/instance.ts';

/** One `npm start` for all the browser tests that can share it. */
export async function setup(project) {
  ensureChromium();
  const instance = await spawnInstance({
    // Posts that these tests write start no build. Publishing is tested on a site of its own.
    env: { RATE_LIMIT_PER_HOUR: '100000', PUBLISH_QUIET_SECONDS: '3600' },
  });
  project.provide('local', await instance.ready());
  return instance.dispose;
}
