import { expect, expectAccessible, test } from '../support/browser.ts';
import { dish } from '../support/company.ts';
import { menuPage, pdfOf, SUPPER } from '../support/printed-files.ts';
import { entry, importedItems, listed, open, paste, picking } from '../support/review.ts';
import { button, expectImported, field, heading, upload } from '../support/trainer.ts';

test('a printed menu leaves alone what was entered by hand, and is corrected as last time', async ({
  page,
  local,
}) => {
  const byHand = { description: 'In a pot', section: 'Hot', allergens: { milk: 'contains' } };
  const company = await picking(page, local, [
    dish({ name: 'Mint Tea', price: 1, ...byHand }),
    ...SUPPER.slice(0, 3).map(([name]) => dish({ name })),
  ]);
  const file = await pdfOf([menuPage(SUPPER.with(7, ['Mint Tea', '', '1']))]);
  await upload(page, file);
  await field(page, 'Include Apple Crumble').uncheck();
  await open(page, 'Lamb Shank');
  await field(page, 'Name').fill('Braised Lamb');
  await button(page, 'Save changes').click();
  await button(page, 'Import').click();
  await expectImported(page, '3 new items, 3 changed, 0 removed.');
  expect(await company.item('Mint Tea')).toMatchObject(byHand);

  await page.goto('/app/manage/menus/import');
  await upload(page, file);
  await expect(entry(page, 'Apple Crumble')).toContainText('Left out, as last time');
  await expect(entry(page, 'Braised Lamb')).toContainText('Read as “Lamb Shank”');
  await expect(page.getByText('No changes. 7 items already the same.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Use the rows as we read them').click();
  await expect(field(page, 'Include Apple Crumble')).toBeChecked();
  await expect(entry(page, 'Lamb Shank')).toBeVisible();
});

test('a wrong claim or addition can be taken off', async ({ page, local }) => {
  const company = await picking(page, local);
  await paste(page, 'Salad (V, GF, DF) 9\nadd chicken 6\nPie 12');
  await open(page, 'Salad (V, GF, DF)');
  await field(page, 'Name').fill('Salad');
  await field(page, 'Vegetarian').uncheck();
  await field(page, 'Free of milk').uncheck();
  await button(page, 'Remove extra 1').click();
  await expectAccessible(page);
  await button(page, 'Save changes').click();
  await button(page, 'Import').click();
  await expectImported(page, '2 new items');
  const [salad] = await importedItems(company);
  expect(salad).toMatchObject({ claimedDiets: [], claimedFree: ['gluten'], additions: [] });
  expect(salad.doubts).toEqual({});
});

test('many doubts are answered at once, and a heading with nothing under it is left out', async ({
  page,
  local,
}) => {
  await picking(page, local);
  await upload(
    page,
    'Supper,\nDish,Price\nPIES,\nAle,dear\nLeek,low\nHam,cheap\nSOUPS,\nPea,5\nCorn,6',
  );
  await expect(heading(page, 'SOUPS')).toBeVisible();
  await expect(heading(page, 'PIES')).toBeHidden();
  await expect(page.getByText('1 left out, 2 used as headings or legends')).toBeVisible();
  await button(page, 'All the rest look right').click();
  await expect(button(page, /still to check/)).toBeHidden();
  await expectAccessible(page);
  await button(page, 'Undo the checks').click();
  await expect(button(page, '3 items still to check')).toBeVisible();
});

test('on a phone, Back closes the whole page and stays in the review', async ({ page, local }) => {
  await picking(page, local);
  await upload(page, await pdfOf([menuPage()]));
  await open(page, 'Leek Soup');
  const [wholePage, dialog] = [button(page, 'See the whole page'), page.getByRole('dialog')];
  await wholePage.click();
  await expect(dialog).toBeVisible();
  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect(wholePage).toBeFocused();

  await wholePage.click();
  await page.keyboard.press('Escape');
  await expect(page.locator('.side-by-side dialog')).toHaveCount(0);
  await wholePage.click();
  await dialog.locator('.line').last().click();
  await expect(field(page, 'Name')).toHaveValue('Mint Tea');
  await expect(listed(page).last()).toBeInViewport();
  await expect.poll(() => page.evaluate(() => history.scrollRestoration)).toBe('auto');
  await page.goBack();
  await expect(heading(page, 'Import a menu')).toBeVisible();
});
