import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { call, dish, newCompany, workspaceOf } from '../support/company.ts';
import {
  accountsOn,
  button,
  downloaded,
  expectImported,
  field,
  link,
  managing,
  openAs,
  upload,
} from '../support/trainer.ts';

test('an allergen sheet merges into the menu, and what it calls free waits for the manager', async ({
  page,
  local,
}) => {
  const company = await managing(page, local, [
    dish({ name: 'Wings', price: 12 }),
    dish({ name: 'Fries', price: 5 }),
  ]);
  await link(page, 'Import').click();
  await upload(
    page,
    'Dish,Milk,Gluten-free,Kiwi,Mleko\nWings,may contain,,,\nWings,x,,,\nFries,,yes,x,x',
  );
  await expect(page.getByText('Line 1: “Kiwi”')).toBeVisible();
  await field(page, 'Mleko').selectOption('May contain milk');
  await expect(field(page, 'Wings')).toHaveValue('most-severe');
  await expectAccessible(page);
  expect((await company.item('Wings')).allergens).toEqual({});
  await button(page, 'Import').click();

  await link(page, 'Confirm allergens').click();
  expect(await company.item('Wings')).toMatchObject({ price: 12, allergens: { milk: 'contains' } });
  expect((await company.item('Fries')).allergens).toEqual({ milk: 'may_contain' });
  await page.getByLabel('Select all').check();
  await expectAccessible(page);
  await button(page, 'Confirm 1 item').click();
  await button(page.getByRole('dialog'), 'Confirm 1 item').click();
  await expect(page.getByText('1 item confirmed.')).toBeVisible();
  expect((await company.item('Fries')).allergens).toEqual({ milk: 'may_contain', gluten: 'free' });
});

test('an export imports back with no changes, and a pasted list removes only what is ticked', async ({
  page,
  local,
}) => {
  const company = await managing(page, local, sampleMenu);
  const csv = await downloaded(page, 'Export CSV');
  await link(page, 'Import').click();
  await upload(page, 'x'.repeat(5 * 1024 * 1024 + 1));
  await expect(page.getByRole('alert')).toContainText('larger than 5 MB');
  await upload(page, csv);
  await expect(
    page.getByText(`No changes. ${sampleMenu.length} items already the same.`),
  ).toBeVisible();

  const burrata = await company.item('Burrata');
  await button(page, /Choose another file/).click();
  await page.getByLabel('Or paste the text').fill('Burrata 17\nOlives 6');
  await button(page, 'Read the text').click();
  await page.getByLabel(/^Negroni/).check();
  await button(page, 'Import').click();
  await expectImported(page, '1 new item, 1 changed, 1 removed.');
  expect(await company.item('Burrata')).toMatchObject({
    id: burrata.id,
    price: 17,
    allergens: burrata.allergens,
  });
  expect((await workspaceOf(company.director)).items).toHaveLength(sampleMenu.length);
});

test('a sheet’s stray rows must be placed, and what it leaves in doubt is not confirmed in bulk', async ({
  page,
  local,
}) => {
  const company = await managing(page, local, [
    dish({ name: 'Rice Pudding', allergens: { milk: 'free' } }),
    dish({ name: 'Ceviche' }),
  ]);
  await link(page, 'Import').click();
  await upload(
    page,
    'Dish,Milk,Eggs\nRice Pudding (cup),X,\nCeviche,Daily Feature,\nFlan,X,X\nTart,,X',
  );
  await button(page, 'Set aside the 2 rows with no close name').click();
  await link(page, 'match 1 row').click();
  await expect(page.getByText('Rows that match nothing on the menu')).toBeInViewport();
  await expect(button(page, 'Import')).toBeDisabled();
  await expectAccessible(page);
  await field(page, 'Rice Pudding (cup)').selectOption('Rice Pudding');
  await button(page, 'Import').click();
  await expectImported(page, '0 new items, 2 changed');

  await link(page, 'Confirm allergens').click();
  await expect(page.getByText('The imported file said “Daily Feature”.')).toBeVisible();
  await expect(page.getByText('The imported sheet had no column for fish')).toBeVisible();
  async function confirmAll() {
    await page.getByLabel('Select all 1 item').check();
    await button(page, 'Confirm 1 item').click();
    await button(page.getByRole('dialog'), 'Confirm 1 item').click();
    await expect(page.getByText('1 item confirmed.')).toBeVisible();
    return (await company.item('Rice Pudding')).allergens;
  }
  await expectAccessible(page);
  expect(await confirmAll()).toEqual({ milk: 'contains', eggs: 'free' });
  await page.getByLabel('I have asked the kitchen about these too').check();
  expect(await confirmAll()).toMatchObject({ milk: 'contains', lupin: 'free' });
  expect((await company.item('Ceviche')).allergens).toEqual({});
});

test('an import into a shared menu names who else it reaches, and keeps the rewordings that are ticked', async ({
  page,
  local,
}) => {
  const company = await newCompany(accountsOn(local));
  const allergens = { milk: 'free' };
  const menu = await company.addMenu(
    ['Rings', 'Fries', 'Slaw'].map((name) => dish({ name, allergens })),
  );
  const restaurants = [company.restaurant, await company.addRestaurant('Waterfront')];
  await call(company.director, 'save_menu', { menu, name: 'Dinner', restaurants });
  await openAs(page, await company.hire('manager'), `/app/manage/menus/${menu}`);
  await link(page, 'Import').click();
  await upload(page, 'Name,Price,Description\nRings,6,Golden\nFries,5,With house sauce');

  await expect(page.getByText('Changes apply at Test Bistro and Waterfront.')).toBeVisible();
  await page.getByLabel('Only the wording changed: Rings').check();
  await page.getByLabel('Remove them all').check();
  await button(page, 'Import').click();
  await expect(page.getByRole('dialog')).toContainText('removed at Test Bistro and Waterfront');
  expect(await company.item('Slaw')).toBeDefined();
  await button(page, 'Import and remove').click();
  await expectImported(page, '2 changed, 1 removed. Free or removable is withdrawn in 1 item.');
  const { items } = await workspaceOf(company.director);
  expect(items.map((item) => item.allergens)).toEqual([allergens, {}]);
});
