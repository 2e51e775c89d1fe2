import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright';
import type { Item } from '../../src/domain/menu/item.ts';
import { SAMPLE_RESTAURANT, sampleMenu } from '../../src/domain/menu/sample-menu.ts';

const SIZE = { width: 480, height: 780 };

const face = (family: string, file: string) =>
  `@font-face { font-family: ${family}; src: url(data:font/ttf;base64,${readFileSync(`netlify/fonts/${file}.ttf`, 'base64')}); }`;

const styles = () => `
  ${face('Display', 'Newsreader-Medium')} ${face('Text', 'SourceSans3-Regular')}
  html { background: #fffdf9; }
  body { box-sizing: border-box; height: ${SIZE.height - 28}px; margin: 14px; padding: 26px 34px 0; border: 1px solid #7a1c32; color: #211a17; font: 18px/1.1 Display; }
  h1, h2 { margin: 0; font-weight: normal; }
  h1 { font-size: 36px; text-align: center; }
  h2 { margin: 17px 0 7px; color: #7a1c32; font-size: 23px; }
  div { display: flex; justify-content: space-between; }
  p { margin: 0 0 8px; color: #655a52; font: 13px/1.1 Text; }`;

const WINES = ['Sancerre', 'Chablis', 'Morgon'];

/** The soup changes daily, so nobody could confirm its allergens. */
const isPrinted = ({ kind, name }: Item) =>
  kind === 'dish' ? name !== 'Soup of the Day' : WINES.includes(name);

const entry = ({ name, description, price, glassPrice }: Item) =>
  `<div><span>${name}</span><span>${price ?? glassPrice}</span></div><p>${description}</p>`;

/** The sample's dinner menu as its printer would send it, and a picture of that page. */
export async function printMenu(browser: Browser) {
  const sections = Map.groupBy(sampleMenu.filter(isPrinted), ({ kind, section }) =>
    kind === 'wine' ? 'Wines by the glass' : section,
  );
  const body = [...sections].map(([name, items]) => `<h2>${name}</h2>${items.map(entry).join('')}`);
  await using page = await browser.newPage({ viewport: SIZE, deviceScaleFactor: 2 });
  await page.setContent(
    `<!doctype html><style>${styles()}</style><h1>${SAMPLE_RESTAURANT}</h1>${body.join('')}`,
  );
  await page.evaluate(() => document.fonts.ready);
  const buffer = await page.pdf({ ...SIZE, printBackground: true, pageRanges: '1' });
  return {
    file: { name: 'Dinner.pdf', mimeType: 'application/pdf', buffer },
    picture: await page.screenshot(),
  };
}
