import { expect, expectAccessible, test } from '../support/browser.ts';
import { call, dish } from '../support/company.ts';
import { button, field, link, managing, OFFLINE_ERRORS } from '../support/trainer.ts';

test('a manager adds a dish, is warned of an allergen, and loses free by changing the recipe', async ({
  page,
  local,
}) => {
  const company = await managing(page, local, []);
  await link(page, 'Add an item').click();
  await field(page, 'Price').fill('twelve');
  await button(page, 'Save').click();
  await expect(page.getByText('2 things need your attention')).toBeVisible();
  await field(page, 'Name').fill('Hummus');
  await field(page, 'Price').fill('8,50');
  await field(page, 'Ingredients').fill('chickpeas, tahini');
  await expect(page.getByText('“tahini” suggests sesame.')).toBeVisible();
  await field(page, 'Sesame').selectOption('Removable');
  await button(page, 'Confirm the other 14 as free').click();
  await expectAccessible(page);
  await button(page, 'Save').click();

  await button(page, /^Mark sold out/).click();
  await expect(button(page, /^Put back on/)).toBeVisible();
  await expectAccessible(page);
  expect(await company.item('Hummus')).toMatchObject({
    price: 8.5,
    allergens: { sesame: 'removable', milk: 'free' },
  });

  await link(page, /^Hummus/).click();
  await field(page, 'Ingredients').fill('chickpeas, tahini, cumin');
  await expect(
    page.getByText('This change withdraws what was free or removable: milk'),
  ).toBeVisible();
  await field(page, 'Eggs').selectOption('Free');
  await button(page, 'Save').click();
  await expect(link(page, 'Add an item')).toBeVisible();
  expect((await company.item('Hummus')).allergens).toEqual({ sesame: 'contains', eggs: 'free' });

  await link(page, 'Log').click();
  await expect(page.getByText('Sesame: from Removable to Contains')).toBeVisible();
  await expectAccessible(page);
});

test('a new name withdraws what was free, unless the manager says that only the wording changed', async ({
  page,
  local,
}) => {
  const allergens = { milk: 'free', soy: 'free' };
  const company = await managing(page, local, [
    dish({ name: 'Asparagsu', ingredients: 'asparagus', allergens }),
  ]);
  const wordingOnly = page.getByLabel('Only the wording changed');
  await link(page, /^Asparagsu/).click();
  await field(page, 'Name').fill('Asparag');
  await wordingOnly.check();
  await field(page, 'Name').fill('Asparagus');
  await expect(wordingOnly).not.toBeChecked();
  await expect(field(page, 'Milk')).toHaveValue('unknown');
  await wordingOnly.check();
  await expect(field(page, 'Milk')).toHaveValue('free');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(link(page, 'Add an item')).toBeVisible();
  expect((await company.item('Asparagus')).allergens).toEqual(allergens);

  await link(page, /^Asparagus/).click();
  await field(page, 'Name').fill('Asparagus Flamande');
  await button(page, 'Save').click();
  await expect(link(page, 'Add an item')).toBeVisible();
  expect((await company.item('Asparagus Flamande')).allergens).toEqual({});
  await link(page, 'Log').click();
  await expect(page.getByText('said that only the wording changed')).toHaveText(
    /changed Asparagus,/,
  );
});

test('confirming the rest of a wine leaves its sulphites, and says why', async ({
  page,
  local,
}) => {
  const company = await managing(page, local, [dish({ name: 'Champagne', kind: 'wine' })]);
  await link(page, /^Champagne/).click();
  await button(page, 'Confirm the other 14 as free').click();
  await expect(page.getByText('Nearly every wine has sulphites.')).toBeVisible();
  await button(page, 'Save').click();
  await expect(link(page, 'Add an item')).toBeVisible();
  const { allergens } = await company.item('Champagne');
  expect([allergens.milk, allergens.sulphites]).toEqual(['free', undefined]);
});

test('an edit keeps what was typed through a lost connection and a colleague’s change', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(...OFFLINE_ERRORS, /409/);
  const company = await managing(page, local, [dish({ name: 'Stew', ingredients: 'beef' })]);
  await link(page, /^Stew/).click();
  await field(page, 'Price').fill('21');
  await field(page, 'Peanuts').selectOption('Free');

  await page.context().setOffline(true);
  await button(page, 'Save').click();
  await expect(page.getByText('We couldn’t confirm that this was saved')).toBeVisible();
  await company.edit('Stew', { ingredients: 'beef, satay', allergens: { soy: 'contains' } });
  await page.context().setOffline(false);

  await expect(field(page, 'Ingredients')).toHaveValue('beef, satay');
  await button(page, 'Save').click();
  await expect(link(page, 'Add an item')).toBeVisible();
  const { price, allergens } = await company.item('Stew');
  expect({ price, allergens }).toEqual({ price: 21, allergens: { soy: 'contains' } });
});

test('the fields are locked while a save is under way', async ({ page, local }) => {
  await managing(page, local, [dish({ name: 'Stew' })]);
  await link(page, /^Stew/).click();
  const slowReply = Promise.withResolvers();
  await page.route('**/rpc/save_item', (route) => slowReply.promise.then(() => route.continue()));
  await field(page, 'Price').fill('21');
  await button(page, 'Save').click();
  await expect(field(page, 'Peanuts')).toBeDisabled();
  await expect(field(page, 'Price')).toBeDisabled();
  slowReply.resolve();
  await expect(link(page, 'Add an item')).toBeVisible();
});

test('an item that a colleague deletes stays in the editor, and can be added back', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/409/);
  const allergens = { soy: 'contains', peanuts: 'free' };
  const company = await managing(page, local, [dish({ name: 'Stew', allergens })]);
  await link(page, /^Stew/).click();
  await field(page, 'Price').fill('21');
  const { id, menuId } = await company.item('Stew');
  await call(company.director, 'delete_items', { menu: menuId, removed: [id] });

  await button(page, 'Save').click();
  await expect(page.getByText('This item was deleted')).toBeVisible();
  await expect(field(page, 'Peanuts')).toHaveValue('unknown');
  expect(await company.item('Stew')).toBeUndefined();
  await button(page, 'Save').click();
  await expect(link(page, 'Add an item')).toBeVisible();
  const added = await company.item('Stew');
  expect([added.price, added.allergens]).toEqual([21, { soy: 'contains' }]);
});

test('leaving an item with unsaved changes asks first', async ({ page, local }) => {
  const company = await managing(page, local, [dish({ name: 'Stew' })]);
  const otherPlace = await company.addRestaurant('Waterfront');
  await link(page, /^Stew/).click();
  await page.reload();
  await field(page, 'Peanuts').selectOption('Contains');
  page.once('dialog', (dialog) => dialog.dismiss());
  await link(page, 'Menu').click();
  await expect(field(page, 'Peanuts')).toHaveValue('contains');

  const picker = page.getByRole('combobox', { name: 'Restaurant' });
  page.once('dialog', (dialog) => dialog.dismiss());
  await picker.selectOption(otherPlace);
  await expect(picker).toHaveValue(company.restaurant);
  await expect(field(page, 'Peanuts')).toHaveValue('contains');

  async function goBack(answer) {
    const asked = page.waitForEvent('dialog').then((dialog) => dialog[answer]());
    await Promise.all([asked, page.evaluate(() => history.back())]);
  }
  await goBack('dismiss');
  await expect(page).toHaveURL(/\/items\//);
  await expect(field(page, 'Peanuts')).toHaveValue('contains');
  await goBack('accept');

  // A change that was undone is no change. A question would be dismissed, and the page would stay.
  await link(page, /^Stew/).click();
  await field(page, 'Price').fill('9');
  await field(page, 'Price').clear();
  await field(page, 'Peanuts').selectOption('contains');
  await field(page, 'Peanuts').selectOption('unknown');
  await link(page, 'Menu').click();
  await expect(page.getByLabel('Search the menu')).toBeVisible();
});
