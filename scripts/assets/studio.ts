// Where the pictures are set: the site's own colours and type, around whatever is given.
import type { Browser, BrowserContextOptions, Page } from 'playwright';

/** A build machine's own sans may be far wider than any phone's. */
const PHONE_TYPE = `:root { --sans: Roboto, 'Helvetica Neue', Arial, sans-serif !important; }`;

/** Questions are drawn at random. A fixed sequence gives the same ones on every run. */
export async function openPage(browser: Browser, options: BrowserContextOptions): Promise<Page> {
  const page = await browser.newPage({ serviceWorkers: 'block', ...options });
  page.setDefaultTimeout(120_000);
  await page.addInitScript((type) => {
    let state = 7;
    Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(type);
    document.adoptedStyleSheets = [sheet];
  }, PHONE_TYPE);
  return page;
}

export const dataUrl = (picture: Buffer) => `data:image/png;base64,${picture.toString('base64')}`;

/** Puts this in place of the page's body, and pictures it. */
export async function draw(page: Page, html: string): Promise<Buffer> {
  await page.evaluate(async (body) => {
    document.body.innerHTML = body;
    await Promise.all([...document.images].map((image) => image.decode()));
  }, html);
  return page.screenshot();
}
