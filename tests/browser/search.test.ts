import { expect, expectAccessible, test } from '../support/browser.ts';

test('the FAQ reads without scripts, several answers at once', async ({ openPage }) => {
  const page = await openPage({ javaScriptEnabled: false });
  await page.goto('/faq');
  const count = await page.locator('details').count();
  expect(count).toBeGreaterThanOrEqual(33);

  await page.locator('summary').nth(0).click();
  await page.locator('summary').nth(1).click();
  await expect(page.getByRole('link', { name: /^Link to this answer/ })).toHaveCount(2);

  const data = (await page.locator('script[type$="json"]').allTextContents()).map((json) =>
    JSON.parse(json),
  );
  expect(data.map((item) => item['@type'])).toEqual(['BreadcrumbList', 'FAQPage']);
  expect(data[1].mainEntity).toHaveLength(count);
});

test('a link opens its answer', async ({ page }) => {
  await page.goto('/faq');
  const id = await page.locator('details').last().getAttribute('id');
  await page.goto('/');
  await page.goto(`/faq#${id}`);
  await expect(page.locator('details[open]')).toHaveId(id);
});

test('FAQ search is a substring match, with near matches only as suggestions', async ({ page }) => {
  await page.goto('/faq');
  const search = page.getByPlaceholder('Search FAQs...');
  const texts = await page.locator('details').allTextContents();

  await search.fill(' ANDROID ');
  await expect(page.locator('details:visible')).toHaveText(
    texts.filter((text) => /android/i.test(text)),
  );
  await search.fill('.*');
  await expect(page.getByRole('status')).toHaveText('No results found.');

  await search.fill('alergens');
  await expect(page.getByText('Did you mean:')).toBeVisible();
  await expect(page.locator('details:visible')).toHaveCount(0);
  await expectAccessible(page);
  await page.locator('search a').first().click();
  await expect(page.locator('details[open]')).toContainText(/allerg/i);
  await expect(page.locator('details[open]')).toBeInViewport();
});

test('the blog filters by tag and by search', async ({ page }) => {
  await page.goto('/blog');
  const card = page.getByRole('article').first();
  const title = await card.getByRole('heading').textContent();
  const tag = card.getByRole('list', { name: 'Tags' }).getByRole('link').first();
  const tagName = await tag.textContent();

  await tag.click();
  await expect(page.getByRole('searchbox')).toHaveValue(tagName);
  await page.getByRole('searchbox').fill(title.toUpperCase());
  await expect(page.getByRole('article').getByRole('heading')).toHaveText([title]);
  await page.getByRole('searchbox').fill('zzzzqq');
  await expect(page.getByRole('status')).toHaveText('No posts match your search.');
  await expect(page.getByRole('article')).toHaveCount(0);
});
