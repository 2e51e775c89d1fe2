import { expect, test } from '../support/browser.ts';
import { button, expectImported, link, managing, upload } from '../support/trainer.ts';
import { sheetWith, workbook } from '../support/workbook.ts';

test('a large workbook with a stray far cell imports, and one past a limit says so', async ({
  page,
  local,
}) => {
  const company = await managing(page, local, []);
  await link(page, 'Import').first().click();
  await upload(page, workbook({ Menu: [['x'.repeat(100_001)]] }));
  await expect(page.getByRole('alert')).toContainText('more than 100,000 characters');

  const Menu = sheetWith(
    { A1: 'Dish', B1: 'Price', A2: 'Stew', B2: 19, XFD1048576: 'oops' },
    { after: '<mergeCell ref="C1:XFC1048576"/>'.repeat(50_000) },
  );
  await upload(page, workbook({ Menu }));
  await page.getByText(/^Lines skipped/).click();
  await expect(page.getByText('Line 1048576: “oops”')).toBeVisible();
  await button(page, 'Import').click();
  await expectImported(page, /1 new item/);
  expect(await company.item('Stew')).toMatchObject({ price: 19 });
});
