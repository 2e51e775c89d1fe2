// The pictures of the product that the home page shows.
import type { Locator, Page } from 'playwright';
import sharp from 'sharp';

/** Of every page that is pictured. */
export const DENSITY = 2;

interface Size {
  width: number;
  height: number;
}

/** Once its photos have come, with nothing hovered or focused. */
export async function screenshot(page: Page): Promise<Buffer> {
  await page.mouse.move(0, 0);
  await page.waitForFunction(() =>
    [...document.querySelectorAll('.photo')].every((frame) => {
      const { top, bottom } = frame.getBoundingClientRect();
      return top > innerHeight || bottom <= 0 || frame.querySelector('img')?.naturalWidth;
    }),
  );
  return page.screenshot({ animations: 'disabled', style: '* { outline: none !important; }' });
}

/** The page on a screen of another size. With `from`, it begins there and stops short of any tabs. */
export async function screenAt(page: Page, size: Size, from?: Locator): Promise<Buffer> {
  const before = page.viewportSize() ?? size;
  await page.setViewportSize(from ? { ...size, height: size.height + 700 } : size);
  await page.evaluate(() => scrollTo(0, 0));
  const top = from ? await from.evaluate((node) => node.getBoundingClientRect().top - 14) : 0;
  const picture = await screenshot(page);
  await page.setViewportSize(before);
  return sharp(picture)
    .extract({
      left: 0,
      top: Math.round(top * DENSITY),
      width: size.width * DENSITY,
      height: size.height * DENSITY,
    })
    .toBuffer();
}

/** About how wide the home page shows each, in CSS pixels . */
const WIDTHS = {
  menu: 210,
  lesson: 310,
  review: 730,
  'review-phone': 330,
  card: 300,
  question: 300,
  ready: 730,
  'ready-phone': 330,
  allergy: 350,
};

export type Stills = Record<keyof typeof WIDTHS, Buffer>;

/** The finer the pixels, the less a fault shows. */
const FILES = [
  { density: 1, quality: 44 },
  { density: 2, quality: 32 },
];

export async function saveScreens(stills: Stills): Promise<void> {
  for (const [name, picture] of Object.entries(stills)) {
    for (const { density, quality } of FILES) {
      await sharp(picture)
        .resize(WIDTHS[name as keyof Stills] * density)
        .avif({ quality, effort: 5 })
        .toFile(`src/assets/screens/${name}-${density}x.avif`);
    }
  }
}
