import { DESKTOP, expect, test } from '../support/browser.ts';
import { pageWeight } from '../support/page-weight.ts';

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

test('a phone gets screens that it can read, and a video of under a minute', async ({ page }) => {
  await page.goto('/');
  for (const screen of await page.locator('picture:is(.phone, .window):visible img').all()) {
    await screen.scrollIntoViewIfNeeded();
    await expect.poll(() => screen.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    const { width, naturalWidth } = await screen.evaluate(({ width, naturalWidth }) => ({
      width,
      naturalWidth,
    }));
    expect(width / naturalWidth).toBeGreaterThan(0.75);
  }
  await expect(page.locator('picture:is(.phone, .window):visible')).toHaveCount(5);

  const video = page.locator('video');
  await video.evaluate((element) => Object.assign(element, { muted: true }).play());
  expect(await video.evaluate(({ duration }) => duration)).toBeLessThan(60);
});

test.for([
  { screen: 'a fine phone', options: { deviceScaleFactor: 3 } },
  { screen: 'a desk', options: { viewport: DESKTOP } },
])(
  'the home page keeps its budget with the pictures for $screen',
  async ({ options }, { openPage }) => {
    expect((await pageWeight(await openPage(options), '/')).all).toBeLessThanOrEqual(100);
  },
);
