import { expect, expectAccessible, test } from '../support/browser.ts';
import { dish, workspaceOf } from '../support/company.ts';
import { button, expectImported, field, link, managing, upload } from '../support/trainer.ts';

const milkFree = (name, section = '') => dish({ name, section, allergens: { milk: 'free' } });

/** Each item's milk, by its section. */
async function milkOf({ director }) {
  const { items } = await workspaceOf(director);
  return Object.fromEntries(items.map(({ section, allergens }) => [section, allergens.milk]));
}

test('a row withdraws free from dishes of a near name, on any menu, but for those unticked', async ({
  page,
  local,
}) => {
  const company = await managing(page, local, [
    milkFree('Rice Pudding', 'Bowl'),
    milkFree('Rice Pudding (cup)', 'Cup'),
  ]);
  await company.addMenu([
    milkFree('Rice Pudding GF', 'Lunch'),
    milkFree('Vegan Rice Pudding', 'Vegan'),
  ]);
  await page.reload();
  await link(page, 'Import').click();
  await upload(page, 'Dish,Milk\nRice Pudding,X');
  await expect(page.getByText('Free or removable is withdrawn in 4 items.')).toBeVisible();
  await page.getByLabel('Vegan Rice Pudding: milk').uncheck();
  await expectAccessible(page);
  await button(page, 'Import').click();
  await expectImported(page, '0 new items, 3 changed');
  expect(await milkOf(company)).toEqual({
    Bowl: 'contains',
    Cup: undefined,
    Lunch: undefined,
    Vegan: 'free',
  });
});

test('a dish ticked for removal is a namesake again once the file goes to another menu', async ({
  page,
  local,
}) => {
  await managing(page, local, [milkFree('Rice Pudding')]);
  await link(page, 'Import').click();
  await upload(page, 'Dish,Price,Milk\nRice Pudding GF,6,X');
  await page.getByLabel(/^Remove them all/).check();
  await expect(page.getByLabel('Rice Pudding: milk')).toBeHidden();
  await page.getByLabel(/^Import into/).selectOption('A new menu');
  await expect(page.getByLabel('Rice Pudding: milk')).toBeChecked();
});

test('marking a dish withdraws free from its copy on another menu', async ({ page, local }) => {
  const company = await managing(page, local, [milkFree('Deviled Eggs', 'Dinner')]);
  await company.addMenu([milkFree('Deviled Eggs', 'Lunch')]);
  await page.reload();
  await link(page, /Deviled Eggs/).click();
  await field(page, 'Milk').selectOption('contains');
  await link(page, '1 item of this name').click();
  await expect(page.getByLabel('Deviled Eggs: milk')).toBeInViewport();
  await button(page, 'Save').click();
  await expect(link(page, 'Add an item')).toBeVisible();
  expect(await milkOf(company)).toEqual({ Dinner: 'contains', Lunch: undefined });
});

test('a bulk confirmation that is refused says so, though its only item has changed', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/);
  const company = await managing(page, local, [dish({ name: 'Rice' })]);
  await link(page, 'Allergens').click();
  await page.getByLabel('Select all').check();
  await button(page, 'Confirm 1 item').click();
  await company.edit('Rice', { price: 4 });
  await button(page.getByRole('dialog'), 'Confirm 1 item').click();
  await expect(page.getByRole('alert')).toBeVisible();
  expect((await company.item('Rice')).allergens).toEqual({});
});
