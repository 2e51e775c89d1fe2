import type { Browser } from 'playwright';
import sharp from 'sharp';
import type { Stills } from './screens.ts';
import { dataUrl, draw, openPage } from './studio.ts';

const STYLES = `
  body { background: var(--paper-deep); }
  .phones { display: flex; gap: 56px; justify-content: center; padding-top: 48px; }
  .phones figcaption { margin-bottom: 24px; font: 30px/1.2 var(--serif); text-align: center; }
  .phones img { box-sizing: content-box; width: 360px; height: 700px; object-fit: cover; object-position: top; border: 7px solid var(--ink); border-radius: 30px; }`;

/** The README's picture: three screens of the running trainer, side by side. */
export async function drawTrainer(
  browser: Browser,
  siteUrl: string,
  stills: Stills,
): Promise<void> {
  const figures = Object.entries({
    'A PDF is read': stills['review-phone'],
    'Staff get lessons': stills.lesson,
    'You see who is ready': stills['ready-phone'],
  }).map(
    ([caption, screen]) =>
      `<figure><figcaption>${caption}</figcaption><img src="${dataUrl(screen)}"></figure>`,
  );
  const page = await openPage(browser, {
    viewport: { width: 1380, height: 884 },
    deviceScaleFactor: 1.25,
  });
  await page.goto(siteUrl, { waitUntil: 'networkidle' });
  await page.addStyleTag({ content: STYLES });
  await sharp(await draw(page, `<div class="phones">${figures.join('')}</div>`))
    .webp({ quality: 85 })
    .toFile('docs/trainer.webp');
}
