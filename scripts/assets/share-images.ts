import type { Browser } from 'playwright';

const HEADLINES = {
  default: 'Your staff, fluent in your menu.',
  assessment: 'How well does your team know the menu?',
  blog: 'Notes for the next shift.',
};

const CARD_STYLES = `
  body { width: 1200px; height: 630px; overflow: hidden; }
  .share { display: grid; grid-template-columns: 1fr 480px; gap: 30px; height: 100%; padding: 70px 60px 0 80px; }
  .share .brand { zoom: 1.6; }
  .share h1 { margin-top: 80px; font-size: 76px; line-height: 1; }
  .share > svg { align-self: end; }`;

/** Set from the home page's own brand and drawing, so that they cannot fall out of step. */
export async function drawShareImages(browser: Browser, siteUrl: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
  await page.goto(siteUrl);
  const markup = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((node) => node.outerHTML);
  const [brand, logo, drawing] = await Promise.all(
    ['.brand', '.brand svg', '.hero > svg'].map(markup),
  );
  const show = (html: string) =>
    page.evaluate((body) => void (document.body.innerHTML = body), html);
  await page.addStyleTag({ content: CARD_STYLES });

  for (const [name, headline] of Object.entries(HEADLINES)) {
    await show(`<div class="share"><div>${brand}<h1>${headline}</h1></div>${drawing}</div>`);
    await page.screenshot({ path: `public/share/${name}.png` });
  }

  await show(`<div style="padding: 6px; zoom: 3.75; color: var(--wine)">${logo}</div>`);
  await page.screenshot({
    path: 'public/share/icon.png',
    clip: { x: 0, y: 0, width: 180, height: 180 },
  });

  // With a wide margin, since a phone may crop its icons to a circle.
  for (const size of [192, 512]) {
    await show(`<div style="padding: 14px; zoom: ${size / 60}; color: var(--wine)">${logo}</div>`);
    await page.screenshot({
      path: `public/app-icons/${size}.png`,
      clip: { x: 0, y: 0, width: size, height: size },
    });
  }
}
