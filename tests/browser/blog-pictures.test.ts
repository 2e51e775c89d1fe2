// Only drafts here: a published post would rebuild the site that the other tests share.
import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { PHOTO_LIMITS } from '../../src/domain/menu/photo-limits.ts';
import { fillPost, openAdmin } from '../support/admin.ts';
import { addPicture, chooseFile, picturesOf, showing } from '../support/blog-pictures.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { colorsOf, phonePhoto, plainPicture, vastPng } from '../support/pictures.ts';
import { serverClient } from '../support/supabase.ts';

const field = (page, label) => page.getByLabel(label, { exact: true });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const previewed = (page) => page.getByRole('region', { name: 'Preview' }).getByRole('img');

/** The uploads that the body names, as Storage has them. */
async function storedFiles(page, local) {
  const names = (await field(page, 'Body').inputValue()).match(/[\da-f-]{36}\.\w+/g);
  const bucket = picturesOf(serverClient(local));
  return Promise.all(names.map(async (name) => (await bucket.download(name)).data.bytes()));
}

test('a picture lands at the cursor, outlasts a failure and a reload, and its alt text can be changed', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED.*storage/, /40[04].*storage/);
  const title = `Pictured ${randomUUID()}`;
  const alt = 'Red ["over"] <blue> & $1';
  await openAdmin(page, local, 'blog');
  await fillPost(page, { Title: title, Description: 'D', Body: 'Above\n## Below' });
  await field(page, 'Body').press('ArrowUp');

  await press(page, 'Add a picture');
  await press(page, 'Add to the post');
  await expect(field(page, 'Picture')).toHaveAccessibleDescription(/Please choose a picture/);
  await chooseFile(page, await phonePhoto());
  await press(page, 'Add to the post');
  await expect(field(page, 'Alt text')).toHaveAccessibleDescription(/Please describe the picture/);
  await field(page, 'Alt text').fill(alt.replace(' ', '\n'));
  await page.route('**/storage/**', (route) => route.abort(), { times: 1 });
  await press(page, 'Add to the post');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('couldn’t upload');
  await expectAccessible(page);
  await press(page, 'Add to the post');
  await expect(field(page, 'Body')).toBeFocused();
  await page.keyboard.type('Caption\n\n');
  await expect(field(page, 'Body')).toHaveValue(/^Above\n\n<img .*>\n\nCaption\n\n## Below$/);

  const [stored] = await storedFiles(page, local);
  const { width, height, exif } = await sharp(stored).metadata();
  expect({ width, height, exif }).toEqual({ width: 1500, height: 2000, exif: undefined });
  expect(await colorsOf(await sharp(stored).removeAlpha().toBuffer())).toEqual([
    [1, 0, 0],
    [0, 0, 1],
  ]);

  await page.reload();
  await expect(previewed(page)).toHaveAccessibleName(alt);
  await expect(previewed(page)).toHaveJSProperty('naturalWidth', 1500);
  await page.getByRole('button', { name: 'Change alt text' }).click();
  await expect(field(page, 'Alt text')).toHaveValue(alt);
  await field(page, 'Alt text').fill('A flag');
  await press(page, 'Change it');
  await expect(previewed(page)).toHaveAccessibleName('A flag');

  const body = await field(page, 'Body').inputValue();
  await fillPost(page, { Body: `${body}\n\n${showing(`${randomUUID()}.jpg`, '')}` });
  await expect(page.getByRole('list', { name: 'Pictures' })).toContainText('missing or damaged');
  await press(page, 'Create Post');
  await expect(field(page, 'Body')).toHaveAccessibleDescription(/give every picture alt text/);
  await expectAccessible(page);
  await fillPost(page, { Body: body });
  await press(page, 'Create Post');
  await expect(page.getByText(`Saved “${title}”.`)).toBeVisible();
});

test('each kind of picture is stored as suits it, and any other file is refused with its cause', async ({
  page,
  local,
}) => {
  const made = (width, height, more) =>
    sharp({ create: { width, height, channels: 3, background: 'white', ...more } });
  const grain = { noise: { type: 'gaussian', mean: 128, sigma: 20 } };
  const kinds = [
    [made(2400, 300, grain).jpeg(), ['jpeg', 2000, 250, true]],
    [made(300, 200, grain).webp(), ['jpeg', 300, 200, true]],
    [made(300, 200, grain).ensureAlpha(0.5).png(), ['png', 300, 200, false]],
    [made(1920, 1080).png(), ['png', 1920, 1080, true]],
    [made(100, 20_000).png(), ['png', 80, 16_000, true]],
    [made(40, 30).gif(), ['png', 40, 30, true]],
  ];
  await openAdmin(page, local, 'blog');
  for (const [picture] of kinds) await addPicture(page, await picture.toBuffer(), 'A picture');
  const stored = (await storedFiles(page, local)).map(async (bytes) => {
    const { format, width, height } = await sharp(bytes).metadata();
    return [format, width, height, (await sharp(bytes).stats()).isOpaque];
  });
  expect(await Promise.all(stored)).toEqual(kinds.map(([, expected]) => expected));

  const jpeg = await plainPicture('red');
  await press(page, 'Add a picture');
  for (const [bytes, cause] of [
    ['', /is empty/],
    ['<svg xmlns="http://www.w3.org/2000/svg"/>', /not a JPEG/],
    ['\0\0\0\x18ftypheic\0\0\0\0mif1heic', /cannot open HEIC/],
    ['%PDF-1.7', /not a JPEG/],
    [jpeg.subarray(0, 100), /is damaged/],
    [Buffer.concat([jpeg], PHOTO_LIMITS.chosenSize + 1), /over 30 MB/],
    [vastPng(9000), /over 65 megapixels/],
  ]) {
    await chooseFile(page, Buffer.from(bytes));
    await expect(field(page, 'Picture')).toHaveAccessibleDescription(cause);
  }
  await page.keyboard.press('Escape');
  await expect(previewed(page)).toHaveCount(kinds.length);
});
