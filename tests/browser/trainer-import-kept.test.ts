import { expect, expectAccessible, test } from '../support/browser.ts';
import { dish } from '../support/company.ts';
import { entry, importedItems, listed, open, paste, picking } from '../support/review.ts';
import {
  button,
  expectImported,
  field,
  heading,
  link,
  storedOn,
  upload,
} from '../support/trainer.ts';

const expectStored = (page, words) => expect.poll(() => storedOn(page)).toContain(words);

async function chooseColumn(page, name, holds) {
  await page.getByText(/^Columns \(/).click();
  await field(page, name).selectOption(holds);
}

test('a review outlasts Back, Forward, another screen and a reload, and ends with the import', async ({
  page,
  local,
}) => {
  const company = await picking(page, local, [dish({ name: 'Flan' })]);
  await upload(page, 'Dish,Price,Zeta\nSoup,7,Hot\nPie,9,Deep\nTart,8,Thin');
  await field(page, 'Include Tart').uncheck();
  await open(page, 'Soup');
  await field(page, 'Name').fill('Borscht');
  await button(page, 'Save changes').click();
  await chooseColumn(page, 'Zeta', 'Description');
  await page.getByLabel('Remove them all').check();
  await open(page, 'Pie');
  await field(page, 'Name').fill('Half-typed');

  async function expectAsLeft() {
    await expect(entry(page, 'Borscht')).toContainText('Hot');
    await expect(field(page, 'Include Tart')).not.toBeChecked();
    await expect(page.getByLabel('Remove them all')).toBeChecked();
    await expect(field(page, 'Name')).toHaveValue('Half-typed');
  }
  await page.goBack();
  await expect(page.getByText('You were checking menu.csv.')).toBeVisible();
  await expectAccessible(page);
  await page.goForward();
  await expectAsLeft();
  await link(page, 'Learn').click();
  await link(page, 'Manage').click();
  await link(page, 'Menus').click();
  await link(page, 'Import a menu').click();
  await link(page, 'Continue checking').click();
  await expectAsLeft();
  await expectStored(page, 'Half-typed');
  await page.reload();
  await expectAsLeft();

  await button(page, 'Discard changes').click();
  await button(page, 'Import').click();
  await expectImported(page, '2 new items, 0 changed, 1 removed.');
  expect(await importedItems(company)).toMatchObject([
    { name: 'Borscht', description: 'Hot' },
    { name: 'Pie', description: 'Deep' },
  ]);
  expect(await storedOn(page)).not.toContain('Thin');
  await page.reload();
  await expect(heading(page, 'Import a menu')).toBeVisible();
  await expect(link(page, 'Continue checking')).toBeHidden();
});

test('a review belongs to its restaurant, and goes on starting again or signing out', async ({
  page,
  local,
}) => {
  const company = await picking(page, local);
  await company.addRestaurant('Waterfront');
  await paste(page, 'Borscht 7\nPie 9');
  await field(page, 'Include Pie').uncheck();
  await expectStored(page, 'Borscht');
  await page.reload();
  await field(page, 'Restaurant').selectOption('Waterfront');
  await expect(heading(page, 'Import a menu')).toBeVisible();
  await expect(link(page, 'Continue checking')).toBeHidden();

  await field(page, 'Restaurant').selectOption('Test Bistro');
  await button(page, 'Start again').click();
  await button(page, 'Discard my corrections').click();
  await expect(link(page, 'Continue checking')).toBeHidden();
  expect(await storedOn(page)).not.toContain('Borscht');

  await paste(page, 'Goulash 12');
  await expectStored(page, 'Goulash');
  await page.goto('/app/sign-out');
  await expect(button(page, 'Sign in')).toBeVisible();
  expect(await storedOn(page)).not.toContain('Goulash');
});

test('with no room on the device, the review says so and still works', async ({ page, local }) => {
  await picking(page, local);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await paste(page, 'Soup 7\nPie 9');
  await expect(page.getByText('This device could not store the review.')).toBeVisible();
  await field(page, 'Include Pie').uncheck();
  await page.goBack();
  await link(page, 'Continue checking').click();
  await button(page, 'Import').click();
  await expectImported(page, '1 new item');
});

test('corrected columns are used for the next file with those headings, until forgotten', async ({
  page,
  local,
}) => {
  await picking(page, local);
  await upload(page, 'Dish,Price,Zeta\nSoup,7,Hot');
  await expect(listed(page)).toBeInViewport();
  await chooseColumn(page, 'Zeta', 'Description');
  await button(page, 'Import').click();
  await expectImported(page, '1 new item');

  async function uploadNext() {
    await page.goto('/app/manage/menus/import');
    await upload(page, 'DISH;Price;Zeta\nPie;9;Deep');
    await expect(listed(page)).toHaveText('Pie');
  }
  await uploadNext();
  await expect(entry(page, 'Pie')).toContainText('Deep');
  await expect(
    page.getByText('as you corrected them for a file with these headings'),
  ).toBeVisible();
  await button(page, 'Forget these columns').click();
  await expect(entry(page, 'Pie')).not.toContainText('Deep');
  await expect.poll(() => storedOn(page)).not.toContain('dish|price|zeta');
  await uploadNext();
  await expect(entry(page, 'Pie')).not.toContainText('Deep');
});

test('ticks under a heading that we cannot read must be explained before importing', async ({
  page,
  local,
}) => {
  const company = await picking(page, local);
  await upload(page, 'Dish,Price,Maito,Tulinen,Kala\nSoup,7,x,,\nPie,9,x,x,\nStew,9,,x,x');
  await expect(heading(page, 'Which allergen is each column?')).toBeInViewport();
  await expect(link(page, 'say what 3 columns hold')).toBeVisible();
  await expectAccessible(page);
  await field(page, 'Maito').selectOption('Contains milk');
  await field(page, 'Kala').selectOption('Contains fish');
  await expect(button(page, 'Import')).toBeDisabled();
  await field(page, 'Tulinen').selectOption('Not imported');
  await button(page, 'Import').click();
  await expectImported(page, '3 new items');
  expect((await importedItems(company)).map(({ allergens }) => allergens)).toEqual([
    { milk: 'contains' },
    { milk: 'contains' },
    { fish: 'contains' },
  ]);
});
