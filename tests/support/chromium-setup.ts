import { ensureChromium } from '../../scripts/chromium.ts';

/** Once, before any test, so that two workers never both install it. */
export function setup() {
  ensureChromium();
}
