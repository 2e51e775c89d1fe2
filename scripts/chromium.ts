import { chromium } from 'playwright';
import { SetupError } from '../src/lib/read-settings.ts';
import { findOnPath, isExecutable, run, say } from './launcher/run.mjs';

/** The headless shell comes first: it draws the same pages, with no browser around them to pay for. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** Chromium would otherwise call home at every start. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
];

/** CHROME_PATH, then PATH, then Playwright's own. With none of them, installs one. */
export function ensureChromium(): string {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !isExecutable(CHROME_PATH))
    throw new SetupError(`CHROME_PATH is not a program: ${CHROME_PATH}`);

  const found = CHROME_PATH || findChromium();
  if (found) return found;

  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    say('No Chromium found. Installing Debian’s package.');
    run('apt-get', ['update', '-qq']);
    // Not every release packages the shell.
    if (!aptInstall('chromium-headless-shell')) aptInstall('chromium');
  } else {
    say('No Chromium found. Downloading Playwright’s.');
    run(process.execPath, ['node_modules/playwright/cli.js', 'install', 'chromium']);
  }

  const installed = findChromium();
  if (installed) return installed;
  throw new SetupError('Could not install Chromium. Install it yourself, or set CHROME_PATH.');
}

const aptInstall = (browser: string) =>
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', browser, 'fonts-liberation']);

function findChromium(): string | undefined {
  return NAMES.map(findOnPath).find(Boolean) ?? [chromium.executablePath()].find(isExecutable);
}

export function launchChromium(flags: string[] = []) {
  return chromium.launch({ executablePath: ensureChromium(), args: [...QUIET_FLAGS, ...flags] });
}
