import type { Browser } from 'playwright';
import sharp from 'sharp';
import type { Stills } from './screens.ts';
import { dataUrl, draw, openPage } from './studio.ts';

const HEADLINES = {
  default: 'Your staff, fluent in your menu.',
  assessment: 'How well does your team know the menu?',
  blog: 'Notes for the next shift.',
};

const CARD_STYLES = `
  body { width: 1200px; height: 630px; overflow: hidden; }
  .share { display: grid; grid-template-columns: 1fr 460px; gap: 30px; height: 100%; padding: 0 60px 0 80px; }
  .share .brand { zoom: 1.6; margin-top: 44px; }
  .share h1 { margin-top: 80px; font-size: 76px; line-height: 1; }
  .share .scene { align-self: end; }`;

/** Set from the home page's own brand and picture, so that they cannot fall out of step. */
export async function drawShareImages(
  browser: Browser,
  siteUrl: string,
  stills: Stills,
): Promise<void> {
  const page = await openPage(browser, { viewport: { width: 1200, height: 630 } });
  await page.goto(siteUrl);
  // The site was built before these were taken.
  for (const name of ['menu', 'lesson'] as const) {
    await page.locator(`.scene .${name} img`).evaluate((image: HTMLImageElement, src) => {
      Object.assign(image, { srcset: '', src, loading: 'eager' });
    }, dataUrl(stills[name]));
  }
  const markup = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((node) => node.outerHTML);
  const [brand, logo, scene] = await Promise.all(['.brand', '.brand svg', '.scene'].map(markup));
  await page.addStyleTag({ content: CARD_STYLES });

  for (const [name, headline] of Object.entries(HEADLINES)) {
    const card = `<div class="share"><div>${brand}<h1>${headline}</h1></div>${scene}</div>`;
    await sharp(await draw(page, card))
      .png({ palette: true })
      .toFile(`public/share/${name}.png`);
  }

  await draw(page, `<div style="padding: 6px; zoom: 3.75; color: var(--wine)">${logo}</div>`);
  await page.screenshot({
    path: 'public/share/icon.png',
    clip: { x: 0, y: 0, width: 180, height: 180 },
  });

  // With a wide margin, since a phone may crop its icons to a circle.
  for (const size of [192, 512]) {
    await draw(
      page,
      `<div style="padding: 14px; zoom: ${size / 60}; color: var(--wine)">${logo}</div>`,
    );
    await page.screenshot({
      path: `public/app-icons/${size}.png`,
      clip: { x: 0, y: 0, width: size, height: size },
    });
  }
}
