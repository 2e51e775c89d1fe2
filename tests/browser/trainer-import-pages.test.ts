import { DESKTOP, expect, expectAccessible, test } from '../support/browser.ts';
import { menuPage, pdfOf, photoOf, SUPPER } from '../support/printed-files.ts';
import { entry, listed, open, original, picking } from '../support/review.ts';
import { button, field, heading, storedOn, upload } from '../support/trainer.ts';

const twoPages = () => pdfOf([menuPage(SUPPER.slice(0, 4)), menuPage(SUPPER.slice(4))]);

/** The picture has come, and not only its address. */
const pictureWidth = (within) =>
  within
    .locator('image')
    .first()
    .evaluate(async (image) => {
      const picture = Object.assign(new Image(), { src: image.href.baseVal });
      await picture.decode();
      return picture.width;
    });

/** Pastes as a browser does: the event has both forms, and the box gets the text. */
async function pasteBoth(page, text, html) {
  const box = field(page, 'Or paste the text');
  await box.evaluate(
    (element, forms) => {
      const clipboardData = new DataTransfer();
      for (const [type, value] of Object.entries(forms)) clipboardData.setData(type, value);
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    { 'text/plain': text, 'text/html': html },
  );
  await box.fill(text);
}

test('an item and its lines on the page lead to each other, and the page outlasts a reload', async ({
  openPage,
  local,
}) => {
  const page = await openPage({ viewport: DESKTOP });
  await picking(page, local);
  await upload(page, await twoPages());
  const outline = original(page).locator('.outline');

  await open(page, 'Lamb Shank');
  await expect(original(page).getByText('Page 2 of 2')).toBeVisible();
  await expect(outline).toBeInViewport({ ratio: 1 });
  const { width } = await outline.boundingBox();
  await button(page, 'Zoom in').click();
  await expect.poll(async () => (await outline.boundingBox()).width / width).toBeCloseTo(1.5, 1);
  await button(page, 'Zoom out').click();
  await expectAccessible(page);

  // Each page's second dish is printed in the same place.

  const top = Number(await outline.getAttribute('y'));
  await button(original(page), 'Previous').click();
  await expect(outline).toBeHidden();
  const tops = await original(page)
    .locator('.line')
    .evaluateAll((lines) => lines.map((line) => line.y.baseVal.value));
  await original(page)
    .locator('.line')
    .nth(tops.findIndex((one) => one >= top - 1))
    .click();
  await expect(field(page, 'Name')).toHaveValue('Jamón Croquetas');

  await expect.poll(() => storedOn(page)).toContain('Lamb');
  await page.reload();
  await expect(listed(page)).toHaveCount(SUPPER.length);
  expect(await pictureWidth(original(page))).toBeGreaterThan(500);
});

test('on a phone an item shows its crop, and the whole page is a tap away', async ({
  page,
  local,
}) => {
  await picking(page, local);
  await upload(page, await twoPages());
  await open(page, 'Lamb Shank');
  const crop = entry(page, 'Lamb Shank').getByRole('img', { name: /Lamb Shank.*rosemary/ });
  await expect(crop).toBeInViewport();
  await expect(field(page, 'Name')).toBeInViewport();
  expect(await pictureWidth(crop)).toBeGreaterThan(500);
  await expectAccessible(page);

  const wholePage = button(entry(page, 'Lamb Shank'), 'See the whole page');
  await wholePage.click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('.outline')).toBeInViewport();
  await expectAccessible(page);
  await button(dialog, 'Close').click();
  await expect(wholePage).toBeFocused();
  await wholePage.click();
  await dialog.locator('.line').last().click();
  await expect(dialog).toBeHidden();
  await expect(field(page, 'Name')).toHaveValue('Mint Tea');
});

test('several photos are the pages of one menu, in the order of their names', async ({
  page,
  local,
}) => {
  await picking(page, local);
  const photo = async (name, dishes) => ({
    name,
    mimeType: 'image/jpeg',
    buffer: await photoOf(menuPage(dishes)),
  });
  await page
    .getByLabel('Choose a file')
    .setInputFiles([
      await photo('10.jpg', SUPPER.slice(4)),
      await photo('9.jpg', SUPPER.slice(0, 4)),
    ]);
  await expect(page.getByRole('progressbar', { name: 'Reading page 1 of 2' })).toBeVisible();
  await expect(listed(page)).toHaveCount(SUPPER.length, { timeout: 60_000 });
  await open(page, 'Apple Crumble');
  await expect(entry(page, 'Apple Crumble').getByRole('figure')).toContainText('Page 2');
});

test('a file can be dropped', async ({ page, local }) => {
  await picking(page, local);
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['Dish,Price\nSoup,7'], 'supper.csv'));
    return dropped;
  });
  await page.getByText(/^A PDF, photos/).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('supper.csv has been read.')).toBeVisible();
  await expect(listed(page)).toHaveText('Soup');
});

test('a paste is read as its web page until it is edited, and a spreadsheet’s as its text', async ({
  page,
  local,
}) => {
  await picking(page, local);
  // The two forms differ, so that the reading tells which was used.
  const html =
    '<h2>Sweets</h2><p><b>Crème brûlée</b> 8</p><p><b>Flan</b> 7</p><p><b>Fig tart</b> 9</p>';
  await pasteBoth(page, 'Soup 7', html);
  await button(page, 'Read the text').click();
  await expect(listed(page)).toHaveText(['Crème brûlée', 'Flan', 'Fig tart']);
  await expect(heading(page, 'Sweets')).toBeVisible();

  await page.goBack();
  await field(page, 'Or paste the text').fill('Soup 8');
  await button(page, 'Read the text').click();
  await expect(listed(page)).toHaveText('Soup');

  await page.goBack();
  await pasteBoth(
    page,
    'Dish\tPrice\nPie\t9',
    '<table><tr><td>Dish<td>Price<tr><td>Stew<td>9</table>',
  );
  await button(page, 'Read the text').click();
  await expect(listed(page)).toHaveText('Pie');
});
