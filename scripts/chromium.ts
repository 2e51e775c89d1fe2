import { chromium } from 'playwright';
import { SetupError } from '../src/lib/read-settings.ts';
import { findOnPath, isExecutable, run, say } from './launcher/run.mjs';

/** It comes first: it draws the same pages, with no browser around them to pay for. */
const SHELL = 'chromium-headless-shell';
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The shell refuses all notifications, so whatever shows one needs the whole browser. */
type Need = 'pages' | 'notifications';

/** Chromium would otherwise call home at every start. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
];

/** CHROME_PATH, then PATH, then Playwright's own. With none of them, installs one. */
export function ensureChromium(need: Need = 'pages'): string {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !isExecutable(CHROME_PATH))
    throw new SetupError(`CHROME_PATH is not a program: ${CHROME_PATH}`);

  const found = CHROME_PATH || findChromium(need);
  if (found) return found;

  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    say('No Chromium found. Installing Debian’s package.');
    run('apt-get', ['update', '-qq']);
    // Not every release packages the shell.
    if (need === 'notifications' || !aptInstall(SHELL)) aptInstall('chromium');
  } else {
    say('No Chromium found. Downloading Playwright’s.');
    run(process.execPath, ['node_modules/playwright/cli.js', 'install', 'chromium']);
  }

  const installed = findChromium(need);
  if (installed) return installed;
  throw new SetupError('Could not install Chromium. Install it yourself, or set CHROME_PATH.');
}

const aptInstall = (browser: string) =>
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', browser, 'fonts-liberation']);

function findChromium(need: Need): string | undefined {
  const names = need === 'pages' ? [SHELL, ...BROWSERS] : BROWSERS;
  return names.map(findOnPath).find(Boolean) ?? [chromium.executablePath()].find(isExecutable);
}

export function launchChromium(flags: string[] = [], need?: Need) {
  return chromium.launch({
    executablePath: ensureChromium(need),
    args: [...QUIET_FLAGS, ...flags],
  });
}
