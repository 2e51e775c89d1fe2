import { DESKTOP, expect, expectAccessible, test } from '../support/browser.ts';

test('the menu folds away on a phone, and marks the current page', async ({ page }) => {
  await page.goto('/');
  const home = page.getByRole('link', { name: 'Home', exact: true });
  await expect(home).toBeHidden();
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(home).toHaveAttribute('aria-current', 'page');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(home).toBeHidden();
});

test('an unknown path is a 404 with a way home', async ({ openPage, expectedErrors }) => {
  expectedErrors.push(/404/);
  const page = await openPage({ viewport: DESKTOP });
  expect((await page.goto('/no/such/page')).status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'PAGE NOT FOUND' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to homepage' }).click();
  await expect(page).toHaveURL('/');
});

test('an island that throws says so, with a way back', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Out of cheese/);
  await page.addInitScript(() => {
    TextEncoder.prototype.encode = () => {
      throw new Error('Out of cheese');
    };
  });
  await page.goto('/assessment/dev/autofill');
  await expect(page.getByRole('alert')).toContainText('Unexpected Application Error!Out of cheese');
  await expect(page.getByRole('link', { name: 'Back to homepage' })).toBeVisible();
});

test('an island whose code fails to load says so, and recovers on reload', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to (load|fetch)/);
  await page.route('**/_astro/assessment-form*', (route) => route.abort());
  await page.goto('/assessment');
  await expect(page.getByRole('alert')).toContainText('Loading chunk failed');
  await expectAccessible(page);

  await page.unrouteAll();
  await page.getByRole('link', { name: 'Reload this page' }).click();
  await expect(page.getByRole('button', { name: 'Clear Draft' })).toBeEnabled();
});

test('code that never arrives times out after 120 seconds', async ({ page }) => {
  await page.clock.install();
  await page.route('**/_astro/assessment-form*', () => undefined);
  await page.goto('/assessment', { waitUntil: 'domcontentloaded' });
  await page.clock.fastForward(60_000);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.clock.fastForward(60_000);
  await expect(page.getByRole('alert')).toContainText('Loading chunk failed');
});
