import { DAY_MS } from '../../src/domain/days.ts';
import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { courseOf } from '../../src/domain/training/course.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { call, dish, sendAnswers, unsent, workspaceOf } from '../support/company.ts';
import { readPdf } from '../support/pdf.ts';
import { FIRST_DAY } from '../support/study.ts';
import { button, link, restaurantWith, openAs } from '../support/trainer.ts';

test('a manager is told that the menu does not fit, and sets what is taught', async ({
  page,
  local,
}) => {
  const company = await restaurantWith(local, sampleMenu);
  await company.addRestaurant('Annex');
  await openAs(page, company.director, '/app/progress/settings');
  await page.getByLabel('Ready by').fill(new Date(Date.now() + DAY_MS).toISOString().slice(0, 10));
  await expect(page.locator('.notice')).toContainText(
    /does not fit.*we estimate \d+ daily lessons/,
  );
  await page.getByLabel('Price', { exact: true }).uncheck();
  await page.getByLabel('Show staff the team board').uncheck();
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await button(page, /^Teach first.*Barolo/).click();
  await expect(button(page, /^Drop priority/)).toBeVisible();
  await expectAccessible(page);

  const { restaurants, items } = await workspaceOf(company.server);
  expect(restaurants).toMatchObject([{ showsBoard: false, skippedTopics: ['price'] }]);
  expect(items.filter(({ isPriority }) => isPriority)).toMatchObject([{ name: 'Barolo' }]);

  await link(page, 'Team').click();
  const locations = page.getByRole('region', { name: 'Locations side by side' });
  await expect(locations.getByRole('columnheader')).toHaveText([
    'Restaurant',
    'Test Bistro',
    'Annex',
  ]);
  await expect(locations.getByRole('row', { name: /^Staff/ }).getByRole('cell')).toHaveText([
    '1',
    '0',
  ]);
  await expectAccessible(page);
});

test('two people of one name are told apart by their addresses', async ({ page, local }) => {
  const company = await restaurantWith(local, [dish({ name: 'Stew', price: 20 })]);
  const namesake = await company.hire('employee', { firstName: 'first', lastName: 'server' });
  const other = await company.hire('employee', { firstName: 'Other', lastName: 'Server' });
  const stew = await company.item('Stew');
  for (const person of [company.server, namesake, other])
    await sendAnswers(person, [unsent(stew, company.restaurant)]);
  const names = [`First Server (${company.server.email})`, `first server (${namesake.email})`];

  await openAs(page, company.director);
  for (const path of ['/app/progress/team', '/app/progress/time', '/app/manage/log']) {
    await page.goto(path);
    for (const name of [...names, 'Other Server'])
      await expect(page.getByRole('main')).toContainText(name);
    await expect(page.getByRole('main')).not.toContainText(other.email);
    await expectAccessible(page);
  }
});

test('the pre-shift sheet tells of an allergen that changed and changed back', async ({
  page,
  local,
}) => {
  const company = await restaurantWith(local, [
    dish({ name: 'Sorbet', ingredients: 'lime', allergens: { wheat: 'free' } }),
    dish({ name: 'Satay', allergens: { peanuts: 'contains' } }),
    dish({ name: 'Salad', allergens: { milk: 'free' } }),
  ]);
  await company.edit('Sorbet', { ingredients: 'lime, topping' });
  await company.edit('Satay', { allergens: { peanuts: 'free' } }, { peanuts: 'free' });
  await company.edit('Satay', { allergens: { peanuts: 'contains' } });

  await openAs(page, company.director, '/app/progress/pre-shift');
  await expect(page.locator('.pre-shift ul > li')).toHaveText([
    'Satay. Now contains: peanuts.',
    'Sorbet. Now ask the kitchen: wheat. Ingredients: lime, topping.',
  ]);
});

test('the pre-shift sheet is one page, however much has happened', async ({ page, local }) => {
  const long = (text) => `${text} ${'with a great many words '.repeat(10)}`.trim();
  const menu = Array.from({ length: 20 }, (_, index) =>
    dish({ name: long(`Dish ${index}`), price: index + 30, tableLine: long('Say this') }),
  );
  const company = await restaurantWith(local, menu);
  for (const { id, name } of (await workspaceOf(company.director)).items) {
    await call(company.director, 'set_sold_out', {
      restaurant: company.restaurant,
      item: id,
      is_sold_out: true,
    });
    await company.edit(name, { description: long('New') });
  }
  await company.edit(menu[19].name, {
    name: 'Satay',
    price: 12,
    allergens: { peanuts: 'contains' },
  });
  await call(company.director, 'save_restaurant', {
    restaurant: company.restaurant,
    name: long('Bistro').slice(0, 120),
    time_zone: 'America/Chicago',
  });
  // Misses choose the questions. Without them the date would, and short answers would leave room.
  const { facts } = courseOf((await workspaceOf(company.director)).items, FIRST_DAY, []);
  const misses = facts
    .filter(({ topic, item }) => topic === 'tableLine' && item.name !== 'Satay')
    .map(({ key, version, item }) =>
      unsent(item, company.restaurant, { fact: key, version, outcome: 'wrong' }),
    );
  await sendAnswers(company.server, misses);

  await openAs(page, company.director, '/app/progress/pre-shift');
  await expect(page.getByRole('listitem').first()).toContainText('Satay. Now contains: peanuts.');
  await expect(page.getByRole('listitem').first()).toContainText('Price: 12 (was 49).');
  await expect(page.locator('ol > li')).toHaveCount(5);
  await expect(page.locator('ol > li strong')).toHaveText(Array(5).fill(long('Say this')));
  await expectAccessible(page);
  for (const format of ['Letter', 'A4'])
    expect((await readPdf(await page.pdf({ format }))).pages).toBe(1);
});
