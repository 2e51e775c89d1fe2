import { randomUUID } from 'node:crypto';
import { DAY_MS, restaurantDay } from '../../src/domain/days.ts';
import { trainingAt } from '../../src/domain/training/training.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { call, dish, newCompany, sendAnswers, unsent, workspaceOf } from '../support/company.ts';
import { takeLesson } from '../support/lesson.ts';
import { onlyWith } from '../support/taught-kitchen.ts';
import { accountsOn, button, field, heading, link, openAs } from '../support/trainer.ts';

const DISHES = ['Steak Frites', 'Burger', 'Calamari', 'Tartare', 'Club Sandwich'];

/** Five dishes that hold one aioli, all confirmed free of fish. The burger's can be left off. */
async function kitchenWithAioli(local) {
  const company = await newCompany(accountsOn(local));
  const { director, restaurant } = company;
  const id = randomUUID();
  await call(director, 'save_component', {
    restaurant,
    stated: { id, version: 0, kind: 'recipe', name: 'House aioli', ingredients: 'yolk, garlic' },
    confirmed: onlyWith({ eggs: 'contains' }),
  });
  const dishes = DISHES.map((name) =>
    dish({
      name,
      allergens: onlyWith(),
      parts: [id],
      optionalParts: name === 'Burger' ? [id] : [],
    }),
  );
  await company.addMenu([...dishes, dish({ name: 'Sorbet', allergens: onlyWith() })]);
  return { ...company, aioli: id };
}

/** Someone who has had every fact right each day, today too. */
async function serverWhoIsReady(company) {
  const server = await company.hire('employee', { firstName: 'First', lastName: 'Server' });
  const workspace = await workspaceOf(server);
  const [restaurant] = workspace.restaurants;
  const facts = trainingAt(
    workspace,
    restaurant,
    restaurantDay(restaurant.timeZone, Date.now()),
  ).factsFor('server');
  const answers = [3, 2, 1, 0].flatMap((daysAgo) =>
    facts.map(({ key, version, item }) =>
      unsent(item, restaurant.id, { fact: key, version, at: Date.now() - daysAgo * DAY_MS - 1 }),
    ),
  );
  await sendAnswers(server, answers);
  return server;
}

test('one edit of a component changes five dishes on a server’s phone, and the next lesson teaches it once', async ({
  page,
  openPage,
  local,
}) => {
  const company = await kitchenWithAioli(local);
  await openAs(page, await serverWhoIsReady(company), '/app/learn');
  await expect(heading(page, 'Done for today')).toBeVisible();
  const allergenFacts = page.getByRole('listitem').filter({ hasText: 'All allergens' });
  await expect(allergenFacts).toContainText('7 of 7');

  await link(page, 'Menu').click();
  await page.getByText('A guest has an allergy').click();
  await field(page, 'Fish').check();
  const dishesThatAre = (name) => page.getByRole('region', { name }).getByRole('listitem');
  await expect(dishesThatAre('Confirmed free')).toHaveCount(6);

  const manager = await openPage();
  await openAs(manager, company.director, `/app/manage/allergens/components/${company.aioli}`);
  await field(manager, 'Ingredients').fill('yolk, garlic, anchovy');
  await expect(manager.getByText('This change withdraws what was free')).toBeVisible();
  await button(manager, 'Mark that it contains fish').click();
  await button(manager, 'Confirm the other 13 as free').click();
  const preview = manager.getByRole('region', { name: 'What saving will change' });
  await expect(preview.getByRole('listitem')).toContainText([
    'Steak Frites, Calamari, Tartare, Club SandwichFish: Free → Contains',
    'BurgerFish: Free → Removable',
  ]);
  await expectAccessible(manager);
  await button(manager, 'Save').click();
  await expect(manager.getByText('Contains eggs, fish.')).toBeVisible();

  await page.reload();
  await expect(dishesThatAre('Confirmed free')).toContainText(['Sorbet']);
  await expect(dishesThatAre('Not for this guest')).toHaveCount(4);
  await expect(dishesThatAre('Can be made without')).toContainText([
    'Fish: anchovy, in the house aioli. Ask for it without.',
  ]);

  await link(manager, 'Progress').click();
  const waiting = manager.getByRole('region', { name: 'Changes not yet learned' });
  await expect(waiting.getByRole('listitem')).toHaveText(['House aioli: allergensFirst Server']);

  await link(page, 'Learn').click();
  await expect(page.getByRole('alert')).toContainText('Allergens changed: House aioli.');
  await expect(allergenFacts).toContainText('6 of 7');
  await link(page, 'Continue the lesson').click();
  for (const line of [
    'Fish: now “contains”.',
    'Fish: anchovy.',
    'It is in Steak Frites, Burger, Calamari, Tartare and Club Sandwich.',
    'To avoid eggs or fish, ask for Burger without it.',
  ])
    await expect(page.getByText(line)).toBeVisible();
  await expectAccessible(page);

  const feedback = [];
  const steps = await takeLesson(
    page,
    (prompt) => (prompt.includes('Burger') ? /can leave that out/ : /^It contains fish/),
    async () => feedback.push(...(await page.locator('.feedback').allTextContents())),
  );
  expect(steps).toMatchObject([
    { note: 'Changed', title: 'House aioli' },
    { note: 'Changed', title: expect.stringContaining('allergic to fish') },
  ]);
  expect(feedback).toEqual([expect.stringMatching(/Fish: (anchovy, )?in the house aioli/)]);
  await link(page, 'See your progress').click();
  await expect(heading(page, 'Done for today')).toBeVisible();
  await expect(allergenFacts).toContainText('6 of 7, 1 on the way');
});

test('what only names the aioli loses its promise, and a mark made for the aioli can be given up', async ({
  page,
  local,
}) => {
  const company = await kitchenWithAioli(local);
  const { director, restaurant, aioli } = company;
  await call(director, 'save_component', {
    restaurant,
    stated: {
      id: randomUUID(),
      version: 0,
      kind: 'recipe',
      name: 'Remoulade',
      ingredients: 'aioli, capers',
    },
    confirmed: onlyWith({ eggs: 'contains' }),
  });
  const allergens = onlyWith({ eggs: 'contains' });
  await company.addMenu(
    [
      dish({ name: 'Wrap', ingredients: 'lettuce, house aioli', allergens }),
      dish({ name: 'Chips', allergens, parts: [aioli], optionalParts: [aioli] }),
    ],
    { menuName: 'Bar' },
  );

  await openAs(page, director, `/app/manage/allergens/components/${aioli}`);
  await field(page, 'Ingredients').fill('yolk\ngarlic\nanchovy');
  await button(page, 'Mark that it contains fish').click();
  await button(page, 'Confirm the other 13 as free').click();
  await expect(page.getByText('2 dishes or recipes name it without listing it')).toBeVisible();
  await field(page, 'Remoulade').check();
  await expect(page.getByText('1 dish or recipe names it without listing it')).toBeVisible();
  await page.getByLabel(/I confirm that it has no other eggs.*Chips/).check();
  await field(page, 'Calamari').uncheck();
  await expect(page.getByText('CalamariEggs: Contains → Ask the kitchen')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(link(page, /^Remoulade/)).toContainText('Contains eggs, fish.');

  expect((await company.item('Chips')).allergens).toEqual(
    onlyWith({ eggs: 'removable', fish: 'removable' }),
  );
  expect((await company.item('Wrap')).allergens).toEqual({ ...allergens, fish: undefined });
  await link(page, 'Allergens').click();
  await field(page, 'Menu').selectOption({ label: 'Bar' });
  await expect(page.getByText('“House aioli” suggests fish')).toBeVisible();

  await page.goto(`/app/manage/allergens/components/${aioli}`);
  await button(page, 'Delete component').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(link(page, /^Remoulade/)).toContainText('not confirmed');
});

test('a lesson names the part that comes off, where the change is deeper in', async ({
  page,
  local,
}) => {
  const company = await newCompany(accountsOn(local));
  const { director, restaurant } = company;
  const [paste, dressing] = [randomUUID(), randomUUID()];
  for (const [stated, marks] of [
    [{ id: paste, name: 'Paste' }, { crustaceans: 'contains' }],
    [{ id: dressing, name: 'Dressing', parts: [paste] }],
  ])
    await call(director, 'save_component', {
      restaurant,
      stated: { ...stated, version: 0, kind: 'recipe' },
      confirmed: onlyWith(marks),
    });
  await company.addMenu([
    dish({ name: 'Greens', allergens: onlyWith(), parts: [dressing], optionalParts: [dressing] }),
  ]);

  await openAs(page, await company.hire(), '/app/learn');
  await link(page, /Start/).click();
  const advice = new Set();
  await takeLesson(
    page,
    undefined,
    async () => {
      for (const line of await page.getByText('To avoid').allTextContents()) advice.add(line);
    },
    3,
  );
  expect([...advice].sort()).toEqual([
    'To avoid crustaceans, ask for Greens without it.',
    'To avoid crustaceans, ask for Greens without the dressing.',
  ]);
});
