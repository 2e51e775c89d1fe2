import { expect, test } from '../support/browser.ts';
import { pageWeight } from '../support/page-weight.ts';
import { READING_PAGES } from '../support/routes.ts';

// Gzipped kilobytes before any interaction.
const BUDGETS = [
  { path: '/', script: 5, all: 100 },
  ...READING_PAGES.map((path) => ({ path, script: 5, all: 60 })),
  { path: '/contact', script: 90, all: 150 },
  { path: '/earlyadopter', script: 90, all: 150 },
  { path: '/assessment', script: 100, all: 150 },
];

test.for(BUDGETS)(
  '$path loads at most $script kB of script and $all kB in all',
  async ({ path, script, all }, { page, local }) => {
    const weight = await pageWeight(page, path);
    console.log(
      `${path}: ${weight.script.toFixed(1)} kB of script, ${weight.all.toFixed(1)} kB in all`,
    );
    expect(weight.script).toBeLessThanOrEqual(script);
    expect(weight.all).toBeLessThanOrEqual(all);
    expect(
      weight.urls.filter((url) => !url.startsWith(local.siteUrl) || url.endsWith('.mp4')),
    ).toEqual([]);
    expect(await page.context().cookies()).toEqual([]);
  },
);
