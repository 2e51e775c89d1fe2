import { DESKTOP, expect, expectAccessible, test } from '../support/browser.ts';
import { dish, workspaceOf } from '../support/company.ts';
import { entry, importedItems, listed, open, original, paste, picking } from '../support/review.ts';
import { button, expectImported, field, heading, upload } from '../support/trainer.ts';

test('a manager corrects a list on a phone: edit, split, merge, untick, headings and undo', async ({
  page,
  local,
}) => {
  const company = await picking(page, local);
  await paste(
    page,
    'STARTERS\nSoup 7\nCola / Tonic 3\nSlow roast 18\nwith apple 18\nGrill 1\nSteak 24\nMistake 2\n\nAsk us about the catch of the day',
  );

  await open(page, 'Soup');
  await expect(entry(page, 'Soup').getByRole('figure')).toContainText('Soup 7');
  await field(page, 'Name').fill('Leek soup');
  await field(page, 'Price').fill('cheap');
  await page.getByText('Allergens', { exact: true }).last().click();
  await expect(field(page, 'Milk').getByRole('option')).toHaveText([
    'Not marked',
    'Contains',
    'May contain',
  ]);
  await field(page, 'Milk').selectOption('May contain');
  await expect(button(page, 'Import')).toBeDisabled();
  await open(page, 'Steak');
  await expect(page.getByText('Must be an amount')).toBeVisible();
  await expect(field(page, 'Price')).toBeFocused();
  await expect(field(page, 'Name')).toHaveValue('Leek soup');
  await expectAccessible(page);
  await field(page, 'Price').fill('8');
  await button(page, 'Add a size').click();
  await field(page, 'Size 2').fill('Bowl');
  await field(page, 'Price of size 2').fill('11');
  await button(page, 'Save changes').click();
  await expect(button(page, /^Leek soup/)).toBeFocused();

  await open(page, 'Cola / Tonic');
  await button(page, 'Split in two').click();
  await expectAccessible(page);
  await button(page, 'Tonic').click();
  await button(page, 'Looks right: Tonic').click();

  await open(page, 'with apple');
  await button(page, /^Merge with the item above/).click();
  await open(page, 'Grill');
  await button(page, /^Merge with the item below/).click();
  await button(page, 'Undo the merge').click();
  await open(page, 'Grill');
  await button(page, 'Make it a heading').click();
  await expect(heading(page, 'Grill')).toBeVisible();
  await field(page, 'Include Mistake').uncheck();

  await page.getByText(/^Lines skipped/).click();
  await expectAccessible(page);
  await button(page, /^Make it an item: Ask us/).click();
  await field(page, 'Name').fill('Catch of the day');
  await field(page, 'Kind of item').selectOption('Dish');
  await field(page, 'Name').press('Enter');
  await button(page, 'Import').click();

  await expectImported(page, '6 new items');
  expect(await importedItems(company)).toMatchObject([
    {
      name: 'Leek soup',
      allergens: { milk: 'may_contain' },
      sizes: [
        { label: 'Regular', price: 8 },
        { label: 'Bowl', price: 11 },
      ],
    },
    { name: 'Cola', price: 3 },
    { name: 'Tonic', price: 3 },
    { name: 'Slow roast', description: 'with apple', price: 18, section: 'STARTERS' },
    { name: 'Steak', section: 'Grill' },
    { name: 'Catch of the day', section: 'Grill' },
  ]);
});

test('doubtful items come first and stay put, and “Looks right” clears no stored doubt', async ({
  page,
  local,
}) => {
  const company = await picking(page, local);
  await upload(
    page,
    'Dish,Price,Allergens\nSoup,7,milk\nPie,cheap,gluten\nCeviche,12,daily feature',
  );
  await expect(listed(page)).toHaveText(['Pie', 'Ceviche', 'Soup']);
  await expect(entry(page, 'Pie')).toContainText('“cheap”: This is not a price');
  await expectAccessible(page);

  await button(page, '2 items still to check').click();
  await field(entry(page, 'Pie'), 'Price').fill('9');
  await button(page, 'Save changes').click();
  await expect(button(page, '1 item still to check')).toBeVisible();
  await button(page, 'Looks right: Ceviche').click();
  await expect(button(page, /still to check/)).toBeHidden();
  await expect(listed(page)).toHaveText(['Pie', 'Ceviche', 'Soup']);

  await button(page, 'Import').click();
  await expectImported(page, '3 new items');
  expect(await company.item('Pie')).toMatchObject({ price: 9 });
  expect((await company.item('Ceviche')).doubts).toMatchObject({ milk: 'unsure', fish: 'unsure' });
});

test('an unticked row leaves its item as it is, and is not offered as gone', async ({
  page,
  local,
}) => {
  const company = await picking(
    page,
    local,
    ['Soup', 'Pie', 'Tart'].map((name) => dish({ name, price: 5 })),
  );
  await paste(page, 'Soup 6\nPie 50');
  await field(page, 'Include Pie').uncheck();
  await expect(page.getByText('Gone from the file (1)')).toBeVisible();
  await page.getByLabel('Remove them all').check();
  await button(page, 'Import').click();
  await expectImported(page, '0 new items, 1 changed, 1 removed.');
  expect(await importedItems(company)).toMatchObject([
    { name: 'Soup', price: 6 },
    { name: 'Pie', price: 5 },
  ]);
});

test('a long list and its lines lead to each other, beside each other', async ({
  openPage,
  local,
}) => {
  const page = await openPage({ viewport: DESKTOP });
  await picking(page, local);
  const rows = Array.from({ length: 400 }, (_, at) => `Dish ${at}x,${at === 320 ? 'cheap' : 9}`);
  await upload(page, ['Dish,Price', ...rows].join('\n'));
  const chosen = original(page).locator('.chosen');

  await open(page, 'Dish 320x');
  await expect(chosen).toContainText('Dish 320x');
  await expect(chosen).toBeInViewport();
  await original(page).getByText('Dish 399x').click();
  await expect(field(page, 'Name')).toHaveValue('Dish 399x');
  await expect(field(page, 'Name')).toBeInViewport();
  await expect(button(page, /^Dish 399x/)).toBeFocused();
  await expectAccessible(page);
});

test('a few specials make a menu of their own, and a new copy finds its menu', async ({
  page,
  local,
}) => {
  const names = Array.from({ length: 30 }, (_, at) => `Dish ${at}x`);
  const company = await picking(
    page,
    local,
    names.map((name) => dish({ name, price: 5 })),
  );
  await page.goto('/app/manage/menus/import');
  await paste(page, [...names.slice(5), 'Pumpkin pie'].map((name) => `${name} 6`).join('\n'));
  await expect(page.getByText(/^Goes into your menu/)).toBeVisible();

  await button(page, /Choose another file/).click();
  await paste(page, [...names.slice(0, 4), 'Pumpkin pie'].map((name) => `${name} 6`).join('\n'));
  await expect(page.getByText(/^Makes a new menu/)).toBeVisible();
  await button(page, 'Import').click();
  await expectImported(page, '5 new items, 0 changed, 0 removed.');
  expect((await workspaceOf(company.director)).menus).toHaveLength(2);
});
