import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { dish, workspaceOf } from '../support/company.ts';
import { button, downloaded, field, link, managing, upload } from '../support/trainer.ts';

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
  await expect(page.getByText('1 new item, 1 changed, 1 removed.')).toBeVisible();
  expect(await company.item('Burrata')).toMatchObject({
    id: burrata.id,
    price: 17,
    allergens: burrata.allergens,
  });
  expect((await workspaceOf(company.director)).items).toHaveLength(sampleMenu.length);
});
