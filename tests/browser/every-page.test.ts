import { expect, expectAccessible, hydrated, test } from '../support/browser.ts';
import { INDEXED_PAGES, PRIVATE_PAGES } from '../support/routes.ts';

const attribute = (page, selector, name) => page.locator(selector).getAttribute(name);

test.for(INDEXED_PAGES)(
  '%s is accessible, describes itself, and has no broken link',
  async (path, { page, local }) => {
    await page.goto(path);
    await hydrated(page);
    await page
      .locator('details')
      .evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await expectAccessible(page);

    await expect(page).toHaveTitle(/.+ \| MenuFluent$/);
    expect(await attribute(page, 'link[rel=canonical]', 'href')).toBe(local.siteUrl + path);
    expect((await attribute(page, 'meta[name=description]', 'content')).length).toBeGreaterThan(50);

    const links = await page
      .locator('[href], [src]')
      .evaluateAll((all) => all.map((node) => node.href ?? node.src));
    const shareImage = await attribute(page, 'meta[property="og:image"]', 'content');
    for (const link of new Set(
      [...links, shareImage].filter((url) => url.startsWith(local.siteUrl)),
    )) {
      const response = await fetch(link);
      const body = await response.text();
      expect(response.status, link).toBe(200);
      const { hash } = new URL(link);
      if (hash) expect(body.includes(`id="${hash.slice(1)}"`), link).toBe(true);
    }
  },
);

test('the sitemap lists the public pages, and the rest are noindex', async ({ local }) => {
  const text = async (path) => (await fetch(local.siteUrl + path)).text();
  expect(await text('/robots.txt')).toContain(`Sitemap: ${local.siteUrl}/sitemap-index.xml`);
  expect(await text('/sitemap.xml')).toContain('/sitemap-0.xml');

  const listed = [...(await text('/sitemap-0.xml')).matchAll(/<loc>(.*?)</g)].map(
    ([, url]) => new URL(url).pathname,
  );
  expect(listed.sort()).toEqual(INDEXED_PAGES.toSorted());
  for (const path of PRIVATE_PAGES)
    expect(await text(path), path).toContain('<meta name="robots" content="noindex"');
});

test.for(['/', '/assessment/report', '/no-such-page', '/blog/no-such-post'])(
  '%s has the security headers',
  async (path, { local }) => {
    const { headers } = await fetch(local.siteUrl + path);
    expect(headers.get('content-security-policy')).toMatch(
      /script-src 'self' 'wasm-unsafe-eval'( 'sha256-[^']+')+;/,
    );
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-encoding': expect.any(String),
      'referrer-policy': 'strict-origin',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
    });
  },
);

test('an injected script does not run', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Content Security Policy/);
  await page.goto('/');
  await page.evaluate(() =>
    document.body.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    ),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('a report’s link is not passed on as the referrer', async ({ page, local }) => {
  await page.goto('/assessment/report?sample&secret');
  await page.getByRole('link', { name: 'Privacy Policy' }).click();
  await page.waitForURL('/privacy');
  expect(await page.evaluate(() => document.referrer)).toBe(`${local.siteUrl}/`);
});

test('the video is small and captioned, and plays', async ({ page, local }) => {
  expect(
    (await (await fetch(`${local.siteUrl}/video/intro.mp4`)).arrayBuffer()).byteLength,
  ).toBeLessThan(1_500_000);
  await page.goto('/');
  const video = page.locator('video');
  await video.evaluate((element) => Object.assign(element, { muted: true }).play());
  await expect
    .poll(() => video.evaluate(({ textTracks }) => textTracks[0].activeCues?.[0]?.text))
    .toBeTruthy();
});

test('the Disclaimer has 12 sections, and prints without the site around it', async ({ page }) => {
  await page.goto('/disclaimer');
  await expect(page.getByText('Last updated September 16, 2025')).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Contents' }).getByRole('link')).toHaveCount(
    12,
  );
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toHaveCount(0);
});
