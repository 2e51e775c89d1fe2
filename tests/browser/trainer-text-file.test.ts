import { expect, test } from '../support/browser.ts';
import { singleByte } from '../support/encodings.ts';
import { button, field, link, managing, upload } from '../support/trainer.ts';
import { workbook } from '../support/workbook.ts';

test('the encoding detector is fetched for a text file, and for nothing else', async ({
  page,
  local,
}) => {
  const fetched = [];
  page.on('request', (request) => request.url().includes('jschardet') && fetched.push(request));
  await managing(page, local, []);
  await link(page, 'Import').first().click();

  await field(page, 'Or paste the text').fill('Rosé 9');
  await button(page, 'Read the text').click();
  await expect(page.getByText('The pasted text has been read.')).toBeVisible();
  await button(page, '← Choose another file').click();
  await upload(page, workbook({ Menu: [['Dish'], ['Stew']] }));
  await button(page, '← Choose another file').click();
  expect(fetched).toHaveLength(0);

  await upload(page, singleByte('Nom;Prix\r\nCrème brûlée;8,90 €', 'windows-1252'));
  await expect(page.locator('.entry-name')).toHaveText('Crème brûlée');
  expect(fetched).toHaveLength(1);

  const worker = await (await page.request.get(new URL('/app-worker.js', page.url()).href)).text();
  expect(worker).toContain('trainer-app');
  expect(worker).not.toContain('jschardet');
});
