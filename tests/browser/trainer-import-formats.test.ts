import { expect, test } from '../support/browser.ts';
import { menuPage, pdfOf, photoOf, scannedPage, SUPPER } from '../support/printed-files.ts';
import { button, heading, link, managing } from '../support/trainer.ts';

const PHOTO = await photoOf(menuPage(), { turn: 5, isShaded: true });

const choose = (page, name, buffer) =>
  page.getByLabel('Choose a file').setInputFiles({ name, mimeType: '', buffer });

async function openImport(page, local) {
  await managing(page, local, []);
  await link(page, 'Import').first().click();
}

async function expectSupper(page) {
  await expect(heading(page, 'Check before importing')).toBeVisible({ timeout: 60_000 });
  for (const [name] of SUPPER) await expect(page.locator('main')).toContainText(name);
  await expect(page.locator('main')).toContainText('18.75');
}

test('a PDF, a scan and a photo are read, each fetching only what it needs, from us', async ({
  page,
  local,
}) => {
  const addresses = [];
  page.context().on('request', (request) => addresses.push(request.url()));
  const fetched = (pattern) => addresses.filter((address) => pattern.test(address));
  const [pdfjs, tesseract] = [/\/pdf[.-]/, /tesseract/];
  await openImport(page, local);
  await expect(page.getByLabel('Choose a file')).toBeAttached();
  expect([...fetched(/menu-reader/), ...fetched(pdfjs), ...fetched(tesseract)]).toEqual([]);

  addresses.length = 0;
  await choose(page, 'supper.jpg', PHOTO);
  await expectSupper(page);
  expect(fetched(/traineddata/)).toHaveLength(2);
  expect(fetched(pdfjs)).toEqual([]);

  const forPhoto = addresses.splice(0);
  await button(page, /Choose another file/).click();
  await choose(page, 'supper.pdf', await pdfOf([menuPage()]));
  await expectSupper(page);
  expect(fetched(pdfjs)).not.toEqual([]);
  expect(fetched(tesseract)).toEqual([]);

  await button(page, /Choose another file/).click();
  await choose(page, 'scan.pdf', await pdfOf([scannedPage(await photoOf())]));
  await expectSupper(page);
  const origins = [...forPhoto, ...addresses].map((address) => new URL(address).origin);
  expect(new Set(origins)).toEqual(new Set([new URL(local.siteUrl).origin]));

  const cached = await page.request.get(fetched(/traineddata/)[0]);
  expect(cached.headers()['cache-control']).toContain('immutable');
  const offline = await (await page.request.get('/app-worker.js')).text();
  expect(offline).not.toMatch(/menu-reader|pdf\.worker|tesseract/);
});

test('a locked or damaged file is refused with its cause', async ({ page, local }) => {
  await openImport(page, local);
  await choose(page, 'locked.pdf', await pdfOf([menuPage()], 'secret'));
  await expect(page.getByRole('alert')).toContainText('This PDF is locked with a password.');
  await choose(page, 'half.jpg', PHOTO.subarray(0, PHOTO.length / 2));
  await expect(page.getByRole('alert')).toContainText('This picture is damaged');
});

test('a download that fails is told, and the next try starts afresh', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load|Failed to fetch|importScripts/);
  await openImport(page, local);
  for (const part of [/menu-reader/, /tesseract-core/, /traineddata/]) {
    await page.context().route(part, (route) => route.abort());
    const failed = page.context().waitForEvent('requestfailed');
    await choose(page, 'supper.jpg', PHOTO);
    await failed;
    await expect(page.getByRole('alert')).toContainText('Check your connection');
    await page.context().unroute(part);
  }
  await choose(page, 'supper.jpg', PHOTO);
  await expectSupper(page);
});

test('cancelling ends the reader and the Tesseract that it started', async ({ page, local }) => {
  await openImport(page, local);
  const started = page
    .context()
    .waitForEvent('requestfinished', (request) => request.url().includes('traineddata'));
  const scan = scannedPage(PHOTO);
  await choose(page, 'long.pdf', await pdfOf(Array.from({ length: 30 }, () => scan)));
  await started;
  expect(page.workers()).toHaveLength(2);
  await button(page, 'Cancel').click();
  await expect.poll(() => page.workers()).toHaveLength(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
});
