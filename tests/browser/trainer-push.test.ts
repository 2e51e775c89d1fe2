import { devices } from 'playwright';
import { afterAll, beforeAll, expect as vitestExpect } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { call, dish } from '../support/company.ts';
import { takeLesson } from '../support/lesson.ts';
import { startPushService } from '../support/push.ts';
import {
  button,
  heading,
  keptOffline,
  OFFLINE_ERRORS,
  openAs,
  restaurantWith,
} from '../support/trainer.ts';

let wholeBrowser;
beforeAll(async () => void (wholeBrowser = await launchChromium([], 'notifications')));
afterAll(() => wholeBrowser.close());

test.override({
  serviceWorkers: 'allow',
  // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  browser: async ({}, use) => use(wholeBrowser),
});

const SOUP = [dish({ name: 'Soup' })];
const HELD = 'test-subscription';

/** Chromium subscribes through Google, so this stands in for that one step. Nothing is sent to its address. */
async function standInForPushService(page) {
  const { endpoint, ...keys } = (await startPushService()).newPhone().subscription;
  await page.context().addInitScript(
    ([name, address, keys]) => {
      PushManager.prototype.getSubscription = async () => {
        const held = JSON.parse(localStorage.getItem(name));
        return (
          held && {
            options: {
              applicationServerKey: Uint8Array.fromBase64(held.key, { alphabet: 'base64url' })
                .buffer,
            },
            toJSON: () => ({ endpoint: held.endpoint, keys }),
            unsubscribe: async () => localStorage.removeItem(name),
          }
        );
      };
      PushManager.prototype.subscribe = async function ({ applicationServerKey: key }) {
        const held = JSON.parse(localStorage.getItem(name));
        if (held && held.key !== key) throw new DOMException('Another key', 'InvalidStateError');
        const made = { key, endpoint: `${address}/${crypto.randomUUID()}` };
        localStorage.setItem(name, JSON.stringify(held ?? made));
        return this.getSubscription();
      };
    },
    [HELD, endpoint.replace('http:', 'https:'), keys],
  );
  return () => page.evaluate((name) => JSON.parse(localStorage.getItem(name)), HELD);
}

test('notifications are turned on and off, renewed for a new key, and ended by signing out offline', async ({
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(...OFFLINE_ERRORS);
  const { server, director } = await restaurantWith(local, SOUP);
  const saved = async () =>
    (await call(director, 'export_company')).push_subscriptions.map(({ id }) => id);
  const page = await openPage({ permissions: ['notifications'] });
  const held = await standInForPushService(page);
  const { publicKey } = await (await fetch(`${local.siteUrl}/api/push`)).json();
  async function turn(onOrOff) {
    await button(page, `Turn ${onOrOff} notifications`).click();
    await expect(
      button(page, `Turn ${onOrOff === 'on' ? 'off' : 'on'} notifications`),
    ).toBeVisible();
  }

  await openAs(page, server, '/app/account');
  await turn('on');
  expect([(await held()).key, (await saved()).length]).toEqual([publicKey, 1]);
  await expectAccessible(page);
  await turn('off');
  expect([await held(), await saved()]).toEqual([null, []]);

  await turn('on');
  const [first] = await saved();
  await page.evaluate((name) => localStorage.setItem(name, '{"key":"AAAA"}'), HELD);
  await page.goto('/app/menu');
  await vitestExpect.poll(saved).toSatisfy((ids) => ids.length === 1 && ids[0] !== first);
  expect((await held()).key).toBe(publicKey);

  await page.context().clearPermissions();
  await page.goto('/app/account');
  await expect(button(page, /^(Turn on notifications|Check again)$/)).toBeVisible();
  expect([await held(), await saved()]).toEqual([null, []]);
  await page.context().grantPermissions(['notifications']);
  await page.reload();
  await turn('on');

  await keptOffline(page);
  await page.context().setOffline(true);
  await page.goto('/app/sign-out');
  await expect(button(page, 'Sign in')).toBeVisible();
  expect(await held()).toBeNull();
});

test('the end of a lesson leads from a reminder on to notifications', async ({
  openPage,
  local,
}) => {
  const { server, director, restaurant } = await restaurantWith(local, [
    dish({ name: 'Soup', price: 8 }),
  ]);
  const page = await openPage({
    permissions: ['notifications'],
    viewport: { width: 375, height: 667 },
  });
  await standInForPushService(page);
  await openAs(page, server, '/app/learn/lesson');
  await takeLesson(page);
  await button(page, 'Remind me').click();
  const isUncovered = (node) => {
    const { left, bottom } = node.getBoundingClientRect();
    return document.elementFromPoint(left + 10, bottom - 2) === node;
  };
  await expect.poll(() => button(page, 'Turn on notifications').evaluate(isUncovered)).toBe(true);
  await button(page, 'Turn on notifications').click();
  await expect(page.getByText(/^Notifications are on/)).toBeVisible();
  const { people } = await call(director, 'team_reminders', { restaurant });
  expect(people).toMatchObject([{ has_push: true, days: [1, 2, 3, 4, 5, 6, 7] }]);
});

test('the worker shows every push, and a tap opens its screen and no other site', async ({
  openPage,
  local,
}) => {
  const { server } = await restaurantWith(local, SOUP);
  const page = await openPage({ permissions: ['notifications'] });
  await openAs(page, server);
  await keptOffline(page);
  const [worker] = page.context().serviceWorkers();
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) =>
      resolve(registrations[0]),
    ),
  );
  await devtools.send('ServiceWorker.enable');
  const { registrationId } = await registered;

  const shown = () =>
    worker.evaluate(async () =>
      (await self.registration.getNotifications()).map(({ title, body, lang, silent }) => ({
        title,
        body,
        lang,
        silent,
      })),
    );
  // Asked for its notifications while one is on its way to the screen, Chromium can forget that one.
  await worker.evaluate(() => {
    const show = self.registration.showNotification.bind(self.registration);
    self.registration.showNotification = (...given) =>
      show(...given).then(() => (self.isShown = true));
  });
  async function push(data) {
    await worker.evaluate(() => (self.isShown = false));
    await devtools.send('ServiceWorker.deliverPushMessage', {
      origin: local.siteUrl,
      registrationId,
      data,
    });
    await expect.poll(() => worker.evaluate(() => self.isShown)).toBe(true);
  }
  async function pushAndTap(data, expected) {
    await push(data);
    await vitestExpect.poll(shown).toMatchObject([expected]);
    await worker.evaluate(async () => {
      const [notification] = await self.registration.getNotifications();
      const tap = new NotificationEvent('notificationclick', { notification });
      // Only the browser's own events can be extended.
      await new Promise((waitUntil) => self.dispatchEvent(Object.assign(tap, { waitUntil })));
    });
    await vitestExpect.poll(shown).toEqual([]);
  }

  const message = { title: 'Alérgenos', body: '<b>Phở</b> 🍷', lang: 'es', silent: true };
  await push(JSON.stringify({ title: 'Replaced by the next', tag: 'a' }));
  await pushAndTap(JSON.stringify({ ...message, tag: 'a', url: '/app/account' }), message);
  await expect(heading(page, 'Account')).toBeVisible();
  await pushAndTap(JSON.stringify({ title: 'Away', url: '/faq' }), { title: 'Away' });
  await expect(page).toHaveURL(/\/app\/learn$/);
  await pushAndTap('not JSON', { title: 'MenuFluent' });
});

test('each reason for getting no notifications is explained, and an iPhone is shown how to install', async ({
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 503/);
  const { server } = await restaurantWith(local, SOUP);
  const { userAgent, hasTouch } = devices['iPhone 15'];
  const page = await openPage({
    userAgent,
    hasTouch,
    serviceWorkers: 'block',
    permissions: ['notifications'],
  });
  const section = page.locator('section', { has: heading(page, 'On your phone') });
  async function expectAfter(script, text) {
    await page.addInitScript(script);
    await page.reload();
    await expect(section).toContainText(text);
  }

  await openAs(page, server, '/app/account');
  await expect(section).toContainText('only from an app on its home screen');
  await expect(section.getByRole('listitem')).toContainText([
    'Share',
    'Add to Home Screen',
    'sign in again',
  ]);
  await expect(section.getByRole('button')).toHaveCount(0);
  await expectAccessible(page);

  await expectAfter('navigator.standalone = true', 'Turn on notifications');
  await expect(section.getByRole('listitem')).toHaveCount(0);
  await expectAfter(
    `Object.defineProperty(Notification, 'permission', { value: 'denied' })`,
    'are blocked',
  );
  await expectAfter('delete window.PushManager', 'cannot show notifications');

  await page.route('**/api/push', (route) => route.fulfill({ status: 503 }));
  await page.reload();
  await expect(section).toContainText('couldn’t check your notifications');
  await page.route('**/api/push', (route) => route.fulfill({ json: { publicKey: null } }));
  await button(page, 'Check again').click();
  await expect(section).toContainText('not set up on this site');
});
