import type { Page } from 'playwright';
import { FRAME } from './recorder.ts';
import { dataUrl, draw } from './studio.ts';

const STYLES = `
  body { position: relative; height: ${FRAME.height}px; overflow: hidden; background: var(--wine); color: var(--paper); }
  .chapter { padding: 26px 58px 0; font-size: 32px; white-space: nowrap; }
  .chapter span { margin-right: 14px; opacity: 0.6; }
  .title { padding: 64px 58px 0; font-size: 60px; line-height: 1.02; }
  .plate { position: absolute; top: 350px; left: 130px; width: 520px; height: 520px; object-fit: cover; clip-path: circle(44.8%); }`;

/** The video's backdrops, drawn on a page of the site. */
export async function titleCards(page: Page, dish: Buffer) {
  await page.addStyleTag({ content: STYLES });
  let chapters = 0;
  return {
    chapter: (title: string) =>
      draw(page, `<h1 class="chapter"><span>${++chapters}</span>${title}</h1>`),
    title: (title: string) =>
      draw(page, `<h1 class="title">${title}</h1><img class="plate" src="${dataUrl(dish)}">`),
  };
}
