import { expect as playwrightExpect } from 'playwright/test';
import { test as base, inject } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';
import { storageKeys } from '../../src/lib/storage-keys.ts';
import { axeViolations } from './accessibility.ts';

export const expect = playwrightExpect.configure({ timeout: 20_000 });

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 800 };

/** A page lives too briefly here to repay optimising its code, or a process for drawing it. */
const FRUGAL_FLAGS = [
  '--js-flags=--no-maglev --no-turbofan --single-threaded-gc',
  '--in-process-gpu',
];

/** One for all of a worker's files. Playwright ends it when the worker ends. */
const workersBrowser = () =>
  (globalThis[Symbol.for('menufluent.browser')] ??= launchChromium(FRUGAL_FLAGS));

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  local: async ({}, use) => use(inject('local')),

  // eslint-disable-next-line no-empty-pattern
  browser: async ({}, use) => use(await workersBrowser()),

  /** Patterns for the console errors that a test provokes on purpose. Any other fails it. */
  // eslint-disable-next-line no-empty-pattern
  expectedErrors: async ({}, use) => use([]),

  /** The trainer's worker fetches all of it, which doubles a page's cost. A file may `allow` it. */
  serviceWorkers: 'block',

  /** Opens a page in a browser profile of its own. */
  openPage: async ({ browser, local, expectedErrors, serviceWorkers }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({
        viewport: PHONE,
        baseURL: local?.siteUrl,
        serviceWorkers,
        ...options,
      });
      contexts.push(context);
      context.on(
        'console',
        (message) =>
          message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
      );
      context.on('weberror', (error) => errors.push(error.error().message));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(
      errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error))),
    ).toEqual([]);
  },

  page: async ({ openPage }, use) => use(await openPage()),
});

/** Opens an address in a browser that holds the client's session, for a test that is not about signing in. */
export async function gotoSignedIn(page, client, address) {
  const { session } = (await client.auth.getSession()).data;
  const script = await page.addInitScript(
    ([key, value]) => localStorage.setItem(key, value),
    [storageKeys.session, JSON.stringify(session)],
  );
  await page.goto(address);
  await script.dispose();
}

export async function hydrated(page) {
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
}

/** WCAG 2.2 AA and axe's best practices, and nothing scrolling sideways at 320 px. */
export async function expectAccessible(page) {
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
  );
  expect(await axeViolations(page)).toEqual([]);

  const viewport = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  await page.setViewportSize(viewport);
}

/** The paths of the requests that a page makes from now on to anything but static files. */
export function recordServerCalls(page) {
  const calls = [];
  page.on('request', (request) => {
    if (['fetch', 'xhr'].includes(request.resourceType()))
      calls.push(new URL(request.url()).pathname);
  });
  return calls;
}

export function blockStorage(page) {
  return page.addInitScript(() => {
    for (const area of ['sessionStorage', 'localStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
}

/** Holds a page's scripts back, as a slow network does. Returns what lets them through. */
export async function holdScripts(page) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route('**/_astro/*.js', (route) => promise.then(() => route.continue()));
  return resolve;
}
