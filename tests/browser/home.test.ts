import { SAMPLE_PICTURES } from '../../src/domain/menu/sample-menu.ts';
import { DESKTOP, expect, test } from '../support/browser.ts';
import { takeLesson } from '../support/lesson.ts';
import { pageWeight } from '../support/page-weight.ts';

const shownFile = (image) =>
  image.evaluate(({ complete, naturalWidth, currentSrc }) =>
    complete && naturalWidth > 0 ? currentSrc : '',
  );

test('the home page sells in order, and keeps the evidence one link away', async ({ page }) => {
  await page.goto('/');
  const main = page.getByRole('main');
  await expect(main.locator('> section')).toContainText([
    /Take the Free Assessment.*Join as an Early Adopter\s*Limited early access, 3 months free/s,
    /15\.5 million.*\$1\.1 trillion.*79\.6%.*19%/s,
    'The trainer',
    'The free assessment',
    'Results',
    'Intro video',
    'Reserve 3 free months',
  ]);
  await expect(main).not.toContainText(/g = \d|ask the kitchen/i);
  await expect(main.locator('a[href*="doi.org"]')).toHaveCount(0);

  await page.getByRole('link', { name: 'Read the evidence' }).click();
  await expect(main).toContainText('has not yet been tried with real restaurant staff');
  await expect(main.locator('a[href*="doi.org"]')).toHaveCount(3);
  await expect(main.getByRole('row', { name: /^Photos and scans/ })).toContainText('88%');
});

test('a phone gets screens that it can read, and a video of under a minute in the page’s wine', async ({
  page,
}) => {
  await page.goto('/');
  const height = () =>
    page
      .locator('main ol')
      .first()
      .evaluate((steps) => steps.offsetHeight);
  await page.evaluate(() => document.fonts.ready);
  const before = await height();
  for (const screen of await page.locator('picture:is(.phone, .window):visible img').all()) {
    await screen.scrollIntoViewIfNeeded();
    await expect.poll(() => shownFile(screen)).toMatch(/\.avif$/);
    const { width, naturalWidth } = await screen.evaluate(({ width, naturalWidth }) => ({
      width,
      naturalWidth,
    }));
    expect(width / naturalWidth).toBeGreaterThan(0.75);
  }
  await expect(page.locator('picture:is(.phone, .window):visible')).toHaveCount(5);
  expect(await height()).toBe(before);

  const video = page.locator('video');
  await video.scrollIntoViewIfNeeded();
  await expect(video).toHaveAttribute('poster', /\.avif$/);
  await video.evaluate((element) => Object.assign(element, { muted: true }).play());
  expect(await video.evaluate(({ duration }) => duration)).toBeLessThan(60);
  await expect.poll(() => video.evaluate(({ currentTime }) => currentTime)).toBeGreaterThan(0.2);
  const [filmed, wine] = await video.evaluate((element) => {
    const canvas = new OffscreenCanvas(2, 1).getContext('2d');
    canvas.drawImage(element, 8, 400, 1, 1, 0, 0, 1, 1);
    canvas.fillStyle = getComputedStyle(element).getPropertyValue('--wine');
    canvas.fillRect(1, 0, 1, 1);
    return [0, 1].map((x) => [...canvas.getImageData(x, 0, 1, 1).data]);
  });
  for (const [channel, level] of wine.entries()) {
    expect(Math.abs(filmed[channel] - level)).toBeLessThanOrEqual(3);
  }
});

test('the screens come without script too', async ({ openPage }) => {
  const page = await openPage({ javaScriptEnabled: false });
  await page.goto('/');
  await expect.poll(() => shownFile(page.getByAltText(/Who is ready/))).toMatch(/\.avif$/);
});

test('the sample has the home page’s dishes, and goes on without a picture that fails', async ({
  page,
  expectedErrors,
}) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Try a sample lesson' }).first().click();
  await expect.poll(() => shownFile(page.getByAltText('Photo of Tuna Crudo'))).toBeTruthy();
  await page.goto('/app/sample');
  for (const dish of SAMPLE_PICTURES.keys()) {
    const entry = page.getByRole('listitem').filter({ hasText: dish }).first();
    await entry.scrollIntoViewIfNeeded();
    await expect.poll(() => shownFile(entry.locator('img'))).toBeTruthy();
  }

  expectedErrors.push(/share\/dishes/);
  await page.route('**/share/dishes/*', (route) => route.abort());
  await page.goto('/app/sample/lesson');
  await expect(page.locator('.photo')).toBeVisible();
  await expect(page.locator('.photo img')).toHaveCount(0);
  await takeLesson(page);
  await expect(page.getByRole('heading', { name: 'That was a sample' })).toBeVisible();
});

test.for([
  { screen: 'a fine phone', options: { deviceScaleFactor: 3 } },
  { screen: 'a desk', options: { viewport: DESKTOP } },
  { screen: 'a fine desk', options: { viewport: DESKTOP, deviceScaleFactor: 2 } },
  {
    screen: 'a large, fine desk',
    options: { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 2 },
  },
])(
  'the home page keeps its budget with the pictures for $screen',
  async ({ options }, { openPage }) => {
    expect((await pageWeight(await openPage(options), '/')).all).toBeLessThanOrEqual(100);
  },
);
