import lighthouse from 'lighthouse';
import { chromium } from 'playwright';
import { encodePrintPayload, toPrintPayload } from '../../src/domain/assessment/print-payload.ts';
import { sampleReport } from '../../src/domain/assessment/sample-report.ts';
import { ensureChromium, QUIET_FLAGS } from '../chromium.ts';
import { freePort } from '../local/listen.ts';
import type { Bench } from './measure.ts';
import { startSite } from './site.ts';

const CATEGORIES = ['performance', 'accessibility', 'best-practices'];
const NOINDEX_PAGES = [
  '/assessment/report?sample',
  `/assessment/report/print?payload=${encodePrintPayload(toPrintPayload(sampleReport(0)))}`,
  '/admin/login',
  '/reset-password',
  '/unsubscribe',
];

export const benchLighthouse: Bench = async (context) => {
  const { siteUrl } = (await startSite(context)).local;
  const port = await freePort();
  const args = [...QUIET_FLAGS, `--remote-debugging-port=${port}`];
  context.cleanups.closing(await chromium.launch({ executablePath: ensureChromium(), args }));

  const sitemap = await (await fetch(`${siteUrl}/sitemap-0.xml`)).text();
  const indexed = Array.from(
    sitemap.matchAll(/<loc>(.*?)</g),
    ([, url = '']) => new URL(url).pathname,
  );

  const results = [];
  for (const path of [...indexed, ...NOINDEX_PAGES]) {
    const onlyCategories = indexed.includes(path) ? [...CATEGORIES, 'seo'] : CATEGORIES;
    const audit = () =>
      lighthouse(siteUrl + path, {
        port,
        onlyCategories,
        disableFullPageScreenshot: true,
      });
    // Timing is noisy, so each page is judged by the middle of three runs.
    const runs = [await audit(), await audit(), await audit()];
    const speed = (one: (typeof runs)[number]) => one?.lhr.categories.performance?.score ?? 0;
    const run = runs.sort((a, b) => speed(a) - speed(b))[1];
    const scores = onlyCategories.map((id) =>
      Math.round((run?.lhr.categories[id]?.score ?? 0) * 100),
    );
    const shortfalls = Object.values(run?.lhr.categories ?? {})
      .filter(({ score }) => score !== 1)
      .flatMap(({ auditRefs }) => auditRefs.filter(({ weight }) => weight > 0))
      .flatMap(({ id }) => run?.lhr.audits[id] ?? [])
      .filter(({ score }) => score !== null && score < 1)
      .map(({ id, displayValue = '' }) => `${id} ${displayValue}`.trim());
    results.push({
      measure: `Lighthouse ${path.split('?')[0]}`,
      figure: [scores.join(' '), ...shortfalls].join('; '),
      met: scores.every((score) => score === 100),
    });
  }
  return results;
};
