import { SetupError } from '../src/lib/read-settings.ts';
import { findOnPath, run, say } from './launcher/run.mjs';

/** WebKitGTK is the engine of an iPhone's browser, built for Linux. It needs a display. */
const PROGRAMS = ['WebKitWebDriver', 'xvfb-run', 'xauth'];
const PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth'];

export const HAS_WEBKIT_BUILD = process.platform === 'linux';

/** Answers the driver's path, after installing it if need be. */
export function ensureWebKit(): string {
  if (!PROGRAMS.every(findOnPath) && process.getuid?.() === 0 && findOnPath('apt-get')) {
    say('No WebKit found. Installing Debian’s package.');
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...PACKAGES]);
  }
  const [driver, ...others] = PROGRAMS.map(findOnPath);
  if (driver && others.every(Boolean)) return driver;
  throw new SetupError(`This needs WebKit. Install the packages ${PACKAGES.join(', ')}.`);
}
