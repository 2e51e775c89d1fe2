import { DAY_MS } from '../../src/domain/days.ts';
import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { courseOf } from '../../src/domain/training/course.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { call, dish, sendAnswers, unsent, workspaceOf } from '../support/company.ts';
import { knowing, takeLesson, takeRound, takeStep } from '../support/lesson.ts';
import { FIRST_DAY } from '../support/study.ts';
import { button, downloaded, heading, link, openAs, restaurantWith } from '../support/trainer.ts';

const soup = (name, price, ...allergens) =>
  dish({
    name,
    price,
    section: 'Soups',
    allergens: Object.fromEntries(allergens.map((one) => [one, 'contains'])),
  });
const MENU = [soup('Chowder', 9, 'milk', 'fish', 'celery'), soup('Gazpacho', 7, 'celery')];

/** Every fact was right on each of these days. */
async function answerAll({ server, restaurant }, ...daysAgo) {
  const { facts } = courseOf((await workspaceOf(server)).items, FIRST_DAY);
  const answers = daysAgo.flatMap((days) =>
    facts.map(({ key, version, item }) =>
      unsent(item, restaurant, { fact: key, version, at: Date.now() - days * DAY_MS }),
    ),
  );
  await sendAnswers(server, answers);
}

test('a manager sees what each stage holds, and a move reaches that job’s phones alone', async ({
  page,
  openPage,
  local,
}) => {
  const company = await restaurantWith(local, sampleMenu);
  await openAs(page, company.director, '/app/progress/stages');
  const factsIn = async (name) =>
    parseInt(await page.getByRole('region', { name }).locator('h2 .small').textContent());
  const before = await factsIn('Floor ready');
  await expect(page.getByRole('region', { name: 'Floor ready' })).toContainText(
    /Quick learner\d+lessons/,
  );

  await page.getByLabel('Stage of Starters').selectOption('Confident');
  await expect.poll(() => factsIn('Floor ready')).toBe(before - 4);
  await page.getByLabel('Find an item').fill('barolo');
  await page.getByLabel('Stage of Barolo').selectOption('Floor ready');
  await expect.poll(() => factsIn('Floor ready')).toBe(before - 3);
  await expectAccessible(page);

  const phone = await openPage();
  await openAs(phone, company.server, '/app/learn');
  await expect(phone.locator('.path [aria-current]')).toContainText(
    `Floor ready0 of ${before - 3}`,
  );
  await page.goto('/app/manage/team');
  await page.getByLabel('Job of First Server').selectOption('Bartender');
  await expect.poll(async () => (await workspaceOf(company.server)).member.job).toBe('bartender');
  await phone.reload();
  await expect(phone.locator('.path [aria-current]')).toContainText('Bar ready');
});

test('a manager hears five answers and signs off, and a special leaves the server ready', async ({
  page,
  openPage,
  local,
}) => {
  const company = await restaurantWith(local, sampleMenu);
  await answerAll(company, 2, 1);
  await openAs(page, company.director, '/app/progress');
  await link(page, 'First Server').click();
  await expect(heading(page, 'First Server')).toBeVisible();
  await expectAccessible(page);

  await link(page, /^Check in person.*Floor ready/).click();
  const asked = [];
  for (const label of [...Array(4).fill('Next question'), 'Finish']) {
    await expect(heading(page, `Question ${asked.length + 1} of 5`)).toBeVisible();
    asked.push(await page.locator('.check-question').textContent());
    await button(page, label).click();
  }
  await expectAccessible(page);
  await button(page, 'Sign off').click();
  await expect(page.getByRole('region', { name: 'Sign-offs' })).toContainText(
    /Floor ready \(Server\).*by Director Test Bistro/,
  );
  const csv = await downloaded(page, 'Export sign-offs');
  expect(csv).toMatch(
    /First,Server,.+,Server,Floor ready,\d{4}-\d\d-\d\d,.+Z,Director Test Bistro,/,
  );
  for (const question of asked) expect(csv).toContain(question);

  const special = {
    name: 'Ramp Toast',
    description: 'Ricotta, lemon',
    allergens: { milk: 'contains' },
  };
  await company.addMenu([dish(special)], { menuName: 'Specials' });
  await expect(page.getByText('Ready, 2 new things to learn')).toBeVisible({ timeout: 45_000 });
  const phone = await openPage();
  await openAs(phone, company.server, '/app/learn');
  await expect(phone.getByText('Ready, 2 new things to learn')).toBeVisible();
  await expect(phone.getByText(/^Signed off on/)).toBeVisible();
});

test('a veteran is asked first, is taught a miss, and is asked that very allergen again', async ({
  page,
  local,
}) => {
  const { server } = await restaurantWith(local, MENU);
  await openAs(page, server, '/app/learn');
  await button(page, 'Ask me first').click();
  await expect(page.getByText('You are asked first')).toBeVisible();
  await link(page, 'Start the lesson').click();

  await expect(heading(page, 'Which allergens is Chowder marked for?')).toBeVisible();
  for (const name of ['Milk', 'Celery']) await page.getByRole('checkbox', { name }).check();
  await expectAccessible(page);
  await button(page, 'Check').click();
  await expect(page.getByText('You left out fish.')).toBeVisible();
  await button(page, 'Continue').click();

  const steps = await takeLesson(page, knowing(MENU));
  expect(steps.filter(({ note }) => note).map(({ note, title }) => [note, title])).toEqual([
    ['One to learn', 'Chowder'],
    ['Another try', expect.stringContaining('allergic to fish asks for Chowder')],
  ]);
});

test('reaching a stage is marked, calmly where motion is reduced, and a new price shows the old', async ({
  openPage,
  local,
}) => {
  const company = await restaurantWith(local, MENU);
  await answerAll(company, 1);
  const page = await openPage({ reducedMotion: 'reduce' });
  await openAs(page, company.server, '/app/learn');
  await link(page, 'Start the lesson').click();
  await takeRound(page, knowing(MENU));
  await expect(heading(page, 'Floor ready')).toBeVisible();
  expect(
    await page.locator('.seal').evaluate((seal) => seal.getAnimations({ subtree: true }).length),
  ).toBe(0);
  await expectAccessible(page);
  await button(page, 'Continue').click();
  await expect(heading(page, 'That’s today’s lesson')).toBeVisible();

  await expect
    .poll(async () => Object.keys((await workspaceOf(company.server)).member.stagesReached))
    .toEqual([`${company.restaurant} server 1`]);

  await company.edit('Chowder', { price: 11 });
  await page.goto('/app/learn/lesson');
  // The device's copy shows first, with the finished lesson's two figures.
  await expect(page.getByRole('definition')).toHaveText(['11 (was 9)']);
});

test('practice goes on round after round, and leaves the lesson to be taken', async ({
  page,
  local,
}) => {
  const { server } = await restaurantWith(local, [
    ...MENU,
    dish({ name: 'Tart', section: 'Sweets', price: 5 }),
  ]);
  await openAs(page, server, '/app/learn');
  await link(page, /^Soups/).click();
  for (const cards of [2, 0]) {
    const steps = await takeRound(page, knowing(MENU));
    expect(steps.filter(({ form }) => form === 'card')).toHaveLength(cards);
    expect(steps.map(({ title }) => title).join()).not.toContain('Tart');
    await expect(heading(page, 'A clean round')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Another round').click();
  }
  await link(page, 'Stop for now').click();
  await expect(link(page, 'Start the lesson')).toBeVisible();
});

test('the time on a lesson’s last feedback counts', async ({ page, local }) => {
  const { server, director, restaurant } = await restaurantWith(local, [dish({ name: 'Soup' })]);
  await page.clock.install();
  await openAs(page, server, '/app/learn');
  await link(page, 'Start the lesson').click();
  await button(page, 'Got it').waitFor();
  await takeStep(page);
  await button(page, /ask the kitchen/).click();
  await expect.poll(async () => (await sendAnswers(server, [])).length).toBe(2);

  await page.clock.fastForward(40_000);
  await button(page, 'Continue').click();
  const studied = { restaurant, starts_on: '2025-01-01', ends_on: '2099-01-01' };
  await expect
    .poll(async () => (await call(director, 'study_time', studied))[0].active_ms)
    .toBeGreaterThan(40_000);
});
