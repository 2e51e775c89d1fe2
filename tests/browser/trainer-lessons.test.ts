import { DAY_MS } from '../../src/domain/days.ts';
import { expect, expectAccessible, recordServerCalls, test } from '../support/browser.ts';
import { dish, sendAnswers, unsent } from '../support/company.ts';
import { knowing, takeLesson, takeStep } from '../support/lesson.ts';
import { storeAsReleased } from '../support/released-device.ts';
import {
  button,
  downloaded,
  heading,
  keptOffline,
  link,
  NO_ADMIN,
  OFFLINE_ERRORS,
  restaurantWith,
  signIn,
  storedOn,
} from '../support/trainer.ts';

test.override({ serviceWorkers: 'allow' });

const MENU = [
  dish({ name: 'Chowder', section: 'Soups', price: 9, allergens: { milk: 'contains' } }),
  dish({ name: 'Gazpacho', section: 'Soups', price: 7, allergens: { celery: 'contains' } }),
];

test(
  'a server gets ready over several days, one of them offline, and relearns a change',
  { timeout: 400_000 },
  async ({ page, openPage, local, expectedErrors }) => {
    expectedErrors.push(...OFFLINE_ERRORS);
    const company = await restaurantWith(local, MENU);
    const { server, director } = company;
    async function openOn(daysAgo) {
      await page.clock.setSystemTime(Date.now() - daysAgo * DAY_MS);
      await page.goto('/app/learn');
    }
    await openOn(4);
    await signIn(page, server, '/app');
    await keptOffline(page);
    await expect(link(page, 'Start the lesson')).toBeVisible();
    await expectAccessible(page);

    // The first day. A miss comes back, and a reload loses nothing.
    await link(page, 'Start the lesson').click();
    const cards = [await takeStep(page), await takeStep(page)];
    await page.reload();
    let missed;
    const first = await takeLesson(page, (prompt) =>
      missed ? knowing(MENU)(prompt) : void (missed = prompt),
    );
    expect(cards.map(({ note }) => note)).toEqual(['New', 'New']);
    expect(first.filter(({ note }) => note === 'New')).toEqual([]);
    expect(first.filter(({ note }) => note === 'Another try')).toHaveLength(1);
    await link(page, 'See your progress').click();
    await expect(heading(page, 'Done for today')).toBeVisible();

    // The next day, in the cellar.
    await expect.poll(() => storedOn(page)).not.toContain('unsent-answer');
    const sentBefore = (await sendAnswers(server, [])).length;
    await page.context().setOffline(true);
    await openOn(3);
    await link(page, 'Start the lesson').click();
    const offline = await takeLesson(page, knowing(MENU));
    await page.goto('/app/learn');
    await expect(page.getByText(`${offline.length} answers will be sent`)).toBeVisible();
    await link(page, 'Account').click();
    await button(page, 'Sign out').click();
    await expect(heading(page, 'Your lesson has not been sent')).toBeVisible();
    await link(page, 'Stay signed in').click();
    await page.context().setOffline(false);
    await expect
      .poll(async () => (await sendAnswers(server, [])).length)
      .toBe(sentBefore + offline.length);

    // After a day off.
    await openOn(1);
    await link(page, 'Start the lesson').click();
    await takeLesson(page, knowing(MENU));
    await link(page, 'See your progress').click();
    await expect(page.getByText('Ready', { exact: true })).toBeVisible();
    await expect(page.getByText('3 days', { exact: true })).toBeVisible();
    await expect.poll(() => storedOn(page)).not.toContain('unsent-answer');

    const manager = await openPage();
    await signIn(manager, director, '/app/progress');
    const row = manager.getByRole('row', { name: /First Server/ });
    await expect(row).toContainText('Ready');

    // Today the chowder changes.
    const chowder = await company.edit('Chowder', {
      allergens: { milk: 'contains', sesame: 'contains' },
    });
    await manager.reload();
    const waiting = manager.getByRole('region', { name: 'Changes not yet learned' });
    await expect(waiting.getByRole('listitem')).toHaveText(['Chowder: allergensFirst Server']);
    await expect(row).toContainText('Ready, 1 new thing to learn1 allergen change not learned');
    await expectAccessible(manager);

    await openOn(0);
    await expect(page.getByRole('alert')).toContainText('Allergens changed: Chowder.');
    await link(page, 'Start the lesson').click();
    await expect(page.getByText('Sesame: now “contains”.')).toBeVisible();
    const changes = (await takeLesson(page, knowing([chowder, ...MENU]))).filter(
      ({ note }) => note === 'Changed',
    );
    expect(changes.map(({ title }) => title)).toEqual([
      'Chowder',
      expect.stringContaining('allergic to sesame asks for Chowder'),
    ]);
    await expect.poll(() => storedOn(page)).not.toContain('unsent-answer');
    // With no reload.
    await expect(waiting).toContainText('Nobody is working from an old version', {
      timeout: 45_000,
    });

    await link(manager, 'Study time').click();
    const lines = (await downloaded(manager, /^Export CSV/)).trim().split('\r\n');
    expect(lines.slice(1)).toEqual(
      Array(4).fill(
        expect.stringMatching(/^First,Server,.+,\d{4}-\d\d-\d\d,\d+(\.\d+)?,Test Bistro$/),
      ),
    );
    await expectAccessible(manager);
  },
);

test('two devices, and a lost reply, count each answer once; signing out sends first', async ({
  page,
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(...OFFLINE_ERRORS, /ERR_FAILED/, NO_ADMIN);
  const { server } = await restaurantWith(local, MENU);
  const tablet = await openPage();
  for (const device of [page, tablet]) {
    await signIn(device, server, '/app');
    await link(device, 'Start the lesson').click();
    await expect(button(device, 'Got it')).toBeVisible();
  }

  // The server stores them, and the phone never hears so.
  await page.route('**/rpc/sync_answers', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await takeStep(page);
  await takeStep(tablet);
  await expect.poll(async () => (await sendAnswers(server, [])).length).toBe(4);
  await takeStep(page);
  await page.goto('/about');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await button(page, 'Menu').click();
  await button(page, 'Sign out').click();
  await expect(heading(page, 'Sign in')).toBeVisible();

  expect(await sendAnswers(server, [])).toHaveLength(6);
  expect(await storedOn(page)).not.toMatch(/unsent-answer|Chowder/);
  await tablet.goto('/app/learn');
  await expect(tablet.getByText('You6 points')).toBeVisible();
});

test('the sample lesson needs no account, asks in every form, and calls no server', async ({
  page,
}) => {
  await page.goto('/app/sample/lesson');
  const calls = recordServerCalls(page);
  const steps = await takeLesson(page, () => undefined, expectAccessible, 10);
  expect(new Set(steps.map(({ form }) => form))).toEqual(
    new Set(['card', 'one', 'all', 'type', 'say']),
  );
  await takeLesson(page);
  await expect(link(page, 'Start with your own menu')).toBeVisible();
  expect(calls).toEqual([]);
});

test('a double tap does not skip a card', async ({ page }) => {
  await page.goto('/app/sample/lesson');
  await button(page, 'Got it').dblclick();
  await expect(heading(page, 'Chablis')).toBeVisible();
});

test('a copy of the menu that is a day old teaches nothing as free or removable', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(...OFFLINE_ERRORS);
  const { server } = await restaurantWith(local, [
    dish({ name: 'Sorbet', allergens: { milk: 'free' } }),
    dish({ name: 'Salad', allergens: { milk: 'removable' } }),
    MENU[0],
  ]);
  await signIn(page, server, '/app/learn');
  await expect(link(page, 'Start the lesson')).toBeVisible();
  await keptOffline(page);
  await page.context().setOffline(true);
  await page.clock.setSystemTime(Date.now() + 1.1 * DAY_MS);
  await page.goto('/app/learn/lesson');
  await expect(page.getByText('over a day old')).toBeVisible();
  const titles = (await takeLesson(page, knowing(MENU))).map(({ title }) => title).join();
  expect(titles).toContain('Chowder');
  expect(titles).not.toMatch(/Sorbet|Salad/);
});

test('a new name is taught, also from the released app’s copy, and a bad answer blocks nothing', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ADMIN);
  const company = await restaurantWith(local, MENU);
  const { server, restaurant } = company;
  const chowder = await company.item('Chowder');
  const answer = (details) =>
    unsent(chowder, restaurant, { version: 'cuuuuuuuuuuuuuu', ...details });
  await sendAnswers(server, [answer({ at: Date.now() - DAY_MS })]);
  await company.edit('Chowder', { name: 'Harbor Bisque' });
  await signIn(page, server, '/app/learn');
  await expect(page.getByText('Changed Harbor Bisque')).toBeVisible();

  await page.goto('/about');
  const waiting = [answer({ at: -63e12 }), answer({ fact: '\0' }), answer()];
  await storeAsReleased(page, server, {
    unsent: waiting.map((one) => ({ ...one, day: '2026-01-01' })),
    alsoLogged: [answer({ at: -63e12, day: '0028-06-01 BC' })],
  });
  await page.goto('/app/learn');
  await expect(page.getByText('1 answer could not be counted')).toBeVisible();
  expect(await sendAnswers(server, [])).toHaveLength(2);
  await expect(page.getByText('Changed Harbor Bisque')).toBeVisible();

  await link(page, /the lesson/).click();
  await expect(page.getByRole('definition')).toHaveText(['Chowder']);
  await expectAccessible(page);
  const steps = await takeLesson(page, (prompt) =>
    prompt.includes('called') ? 'Harbor Bisque' : undefined,
  );
  expect(steps.filter(({ note }) => note === 'Changed').map(({ title }) => title)).toEqual([
    'Harbor Bisque',
    'What is Chowder called now?',
  ]);
});
