import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { PHOTO_LIMITS } from '../../src/domain/menu/photo-limits.ts';
import { storageKeys } from '../../src/lib/storage-keys.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { call, dish } from '../support/company.ts';
import { takeStep } from '../support/lesson.ts';
import { bucketOf, bytesOf } from '../support/photos.ts';
import { colorsOf, phonePhoto, plainPicture, vastPng } from '../support/pictures.ts';
import {
  button,
  field,
  heading,
  keptOffline,
  link,
  managing,
  OFFLINE_ERRORS,
  openAs,
} from '../support/trainer.ts';

const [RED, GREEN, BLUE, WHITE] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
  [1, 1, 1],
];

const asFiles = (contents) =>
  Object.entries(contents).map(([name, bytes]) => ({
    name,
    mimeType: 'image/jpeg',
    buffer: Buffer.from(bytes),
  }));

const photosOn = (page) =>
  page.evaluate(async (name) => {
    const answer = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open(name));
    const keys = await answer(database.transaction('copies').objectStore('copies').getAllKeys());
    database.close();
    return keys.filter((key) => key.startsWith('photo/')).length;
  }, storageKeys.trainerCopy);

/** Makes the background's downloads wait their turn, as behind another tab, until the answer is called. */
async function holdDownloads(page) {
  const turn = await page.evaluateHandle(
    () =>
      new Promise((taken) =>
        navigator.locks.request('photo/', () => new Promise((end) => taken({ end }))),
      ),
  );
  return () => turn.evaluate(({ end }) => end());
}

test('photos go from a manager’s files to a server’s phone, and leave it with their access', async ({
  page,
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(...OFFLINE_ERRORS, /ERR_FAILED/, /403.*sync_answers/);
  const company = await managing(page, local, [
    dish({ name: 'Hush puppies', photoFile: 'IMG_0042.jpg' }),
    dish({ name: 'Crème brûlée' }),
    dish({ name: 'Soup' }),
  ]);
  const menuPage = page.url();
  const stored = async (name) => bytesOf(company.director, (await company.item(name)).photo);

  // Many at once, with a refusal of each kind among them.
  const photo = await phonePhoto();
  expect((await sharp(photo).metadata()).exif.includes('Test phone')).toBe(true);
  await page.goto(`${menuPage}/photos`);
  await field(page, 'Choose photos').setInputFiles(
    asFiles({
      'img_0042.JPG': photo,
      'creme-brulee (1).png': await plainPicture('#00000000', 'png'),
      'DSC_7.webp': await plainPicture('lime', 'webp'),
      'empty.jpg': '',
      'menu.jpg': 'Name,Price',
      'soup.jpg': photo.subarray(0, photo.length / 2),
      'iphone.heic': '\0\0\0\x18ftypheic\0\0\0\0mif1heic',
      'scan.tif': await plainPicture('red', 'tiff'),
      'vast.png': vastPng(20_000),
    }),
  );
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText([
    /^empty.jpg.*is empty/,
    /^menu.jpg.*not a photo/,
    /^soup.jpg.*damaged/,
    /^iphone.heic.*cannot open HEIC/,
    /^scan.tif.*cannot open TIFF/,
    /^vast.png.*over 65 megapixels/,
  ]);
  await field(page, 'DSC_7.webp').selectOption({ label: 'Soup' });
  await expectAccessible(page);

  await page.route('**/storage/**', (route) => route.abort(), { times: 1 });
  await button(page, 'Save 3 photos').click();
  await expect(page.getByText('1 photo was not saved.')).toBeVisible();
  await button(page, 'Save 1 photo').click();
  await expect(page.getByText('3 photos saved.')).toBeVisible();

  const small = await stored('Hush puppies');
  const { format, width, height, exif, xmp } = await sharp(small).metadata();
  expect({ format, width, height, exif, xmp }).toEqual({
    format: 'jpeg',
    width: 768,
    height: 1024,
  });
  expect(await colorsOf(small)).toEqual([RED, BLUE]);
  expect(await colorsOf(await stored('Crème brûlée'))).toEqual([WHITE, WHITE]);
  expect(await colorsOf(await stored('Soup'))).toEqual([GREEN, GREEN]);

  // A server's phone keeps them all without being shown them.
  const phone = await openPage({ serviceWorkers: 'allow' });
  const server = await company.hire();
  await openAs(phone, server, '/app/account');
  await keptOffline(phone);
  await expect.poll(() => photosOn(phone)).toBe(3);
  await phone.context().setOffline(true);
  await phone.goto('/app/menu');
  await phone.getByText('Hush puppies').click();
  await expect(phone.getByAltText('Photo of Hush puppies')).toHaveJSProperty('naturalHeight', 1024);

  // One at a time. What is replaced or removed is deleted at once.
  const soup = await company.item('Soup');
  const soupFiles = async () =>
    (await bucketOf(company.director).list(`${company.id}/${soup.id}`)).data;
  await page.goto(`${menuPage}/items/${soup.id}`);
  const releaseDownloads = await holdDownloads(page);
  await expect(page.getByAltText('Photo of Soup')).not.toHaveJSProperty('naturalWidth', 0);
  const green = await page.getByAltText('Photo of Soup').getAttribute('src');
  const heavy = Buffer.concat([photo], PHOTO_LIMITS.chosenSize + 1);
  await field(page, 'Replace the photo').setInputFiles(asFiles({ 'heavy.jpg': heavy }));
  await expect(page.getByRole('alert')).toContainText('over 30 MB');
  await field(page, 'Take a photo').setInputFiles(asFiles({ 'a.jpg': await plainPicture('red') }));
  await expect(page.getByText('Photo saved.')).toBeVisible();
  expect(await colorsOf(await stored('Soup'))).toEqual([RED, RED]);
  expect(await soupFiles()).toHaveLength(1);
  await expect(page.getByAltText('Photo of Soup')).not.toHaveAttribute('src', green);
  await button(page, 'Remove the photo').click();
  await button(page.getByRole('dialog'), 'Remove the photo').click();
  await expect(field(page, 'Choose a photo')).toBeAttached();
  expect(await soupFiles()).toEqual([]);
  // The background must not now ask for the deleted file, which Storage would refuse.
  await releaseDownloads();
  await expect.poll(() => photosOn(page)).toBe(2);
  await page.evaluate(() => navigator.locks.request('photo/', () => undefined));

  await page.goto('/app/manage/settings');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export the photos').click(),
  ]);
  const archive = unzipSync(await readFile(await download.path()));
  expect(Object.keys(archive)).toHaveLength(3);
  expect(Buffer.from(archive['Test Bistro menu/Hush puppies.jpg'])).toEqual(small);

  await phone.context().setOffline(false);
  await expect.poll(() => photosOn(phone)).toBe(2);
  for (const active of [false, true]) {
    await call(company.director, 'set_member_active', { member: server.id, active });
    await phone.reload();
    await expect.poll(() => photosOn(phone)).toBe(active ? 2 : 0);
  }
  await phone.goto('/app/sign-out');
  await expect(phone.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  expect(await photosOn(phone)).toBe(0);
});

test('a lesson goes on while its photos are stalled, and shows one that arrives', async ({
  page,
  openPage,
  local,
}) => {
  const company = await managing(page, local, [
    dish({ name: 'Soup', allergens: { celery: 'contains' } }),
    dish({ name: 'Tart', allergens: { eggs: 'contains' } }),
  ]);
  await page.goto(`${page.url()}/photos`);
  const picture = await plainPicture('red');
  await field(page, 'Choose photos').setInputFiles(
    asFiles({ 'soup.jpg': picture, 'tart.jpg': picture }),
  );
  await button(page, 'Save 2 photos').click();
  await expect(page.getByText('2 photos saved.')).toBeVisible();

  const phone = await openPage();
  const stall = Promise.withResolvers();
  await phone.route('**/storage/**', (route) => stall.promise.then(() => route.continue()));
  await openAs(phone, await company.hire(), '/app/learn');
  await link(phone, /Start/).click();
  expect(await takeStep(phone)).toMatchObject({ form: 'card', title: 'Soup' });
  await expect(heading(phone, 'Tart')).toBeVisible();
  await expect(phone.getByAltText('Photo of Tart')).toHaveCount(0);

  stall.resolve();
  await expect(phone.getByAltText('Photo of Tart')).not.toHaveJSProperty('naturalWidth', 0);
});
