import lighthouse, { type Flags, type Result as Audited } from 'lighthouse';
import { chromium } from 'playwright';
import { encodePrintPayload, toPrintPayload } from '../../src/domain/assessment/print-payload.ts';
import { sampleReport } from '../../src/domain/assessment/sample-report.ts';
import { SetupError } from '../../src/lib/read-settings.ts';
import { ensureChromium, QUIET_FLAGS } from '../chromium.ts';
import { freePort } from '../local/listen.ts';
import type { Bench, Result } from './measure.ts';
import { restaurantOf, type BenchRestaurant } from './restaurant.ts';

interface Visit {
  path: string;
  /** Tells two visits to one page apart. */
  variant?: string;
  isIndexed?: boolean;
  /** A call that must succeed, or the page that was scored is only an error or a sign-in form. */
  needs?: string;
  /** For performance. Every other category must score 100. */
  goal?: number;
  flags?: Flags;
}

const CATEGORIES = ['performance', 'accessibility', 'best-practices'];
const CODE_CACHES = ['file_systems', 'shader_cache', 'service_workers', 'cache_storage'] as const;

const FIRST_SCREEN = { path: '/app', needs: '/rpc/team_board', goal: 95 };
const SERVERS_VISITS: Visit[] = [
  {
    ...FIRST_SCREEN,
    variant: 'nothing cached',
    flags: { clearStorageTypes: [...CODE_CACHES, 'indexeddb'] },
  },
  { ...FIRST_SCREEN, variant: 'the menu kept, no code cached' },
  { ...FIRST_SCREEN, variant: 'the menu and the code kept', flags: { disableStorageReset: true } },
];

const pageOf = ({ path }: Visit) => path.replace(/\?.*/, '');

async function publicVisits(site: BenchRestaurant): Promise<Visit[]> {
  const sitemap = await (await fetch(`${site.local.siteUrl}/sitemap-0.xml`)).text();
  const indexed = Array.from(sitemap.matchAll(/<loc>(.*?)</g), ([, url = '']) => ({
    path: new URL(url).pathname,
    isIndexed: true,
  }));
  await site.submit();
  const [stored] = await site.sql<{ token: string }[]>`
    select report_token as token from assessments`;
  const payload = encodePrintPayload(toPrintPayload(sampleReport(0)));

  return [
    ...indexed,
    { path: '/assessment/report?sample', variant: 'the sample' },
    { path: `/assessment/report?r=${stored?.token}`, variant: 'stored', needs: '/api/report?' },
    { path: `/assessment/report/print?payload=${payload}` },
    { path: '/admin/login' },
    { path: '/reset-password' },
    { path: '/unsubscribe' },
  ];
}

function madeCall({ audits }: Audited, call: string): boolean {
  const details = audits['network-requests']?.details;
  return (
    details?.type === 'table' &&
    details.items.some(
      ({ url, statusCode }) => typeof url === 'string' && url.includes(call) && statusCode === 200,
    )
  );
}

const shortfallsOf = ({ categories, audits }: Audited) =>
  Object.values(categories)
    .filter(({ score }) => score !== 1)
    .flatMap(({ auditRefs }) => auditRefs.filter(({ weight }) => weight > 0))
    .flatMap(({ id }) => audits[id] ?? [])
    .filter(({ score }) => score !== null && score < 1)
    .map(({ id, displayValue = '' }) => `${id} ${displayValue}`.trim());

async function judge(visit: Visit, siteUrl: string, port: number): Promise<Result> {
  const { path, variant, isIndexed, needs, goal = 100, flags } = visit;
  const measure = `Lighthouse ${pageOf(visit)}${variant ? ` (${variant})` : ''}`;
  const onlyCategories = isIndexed ? [...CATEGORIES, 'seo'] : CATEGORIES;

  async function audit(): Promise<Audited> {
    const settings = { port, onlyCategories, disableFullPageScreenshot: true, ...flags };
    const run = (await lighthouse(siteUrl + path, settings))?.lhr;
    if (!run || (needs && !madeCall(run, needs))) throw new Error(`${measure} did not load.`);
    return run;
  }

  // Timing is noisy, so each page is judged by the middle of three runs.
  const runs: [Audited, Audited, Audited] = [await audit(), await audit(), await audit()];
  const score = (run: Audited, id: string) => Math.round((run.categories[id]?.score ?? 0) * 100);
  const [, run] = runs.sort((a, b) => score(a, 'performance') - score(b, 'performance'));
  return {
    measure,
    figure: [onlyCategories.map((id) => score(run, id)).join(' '), ...shortfallsOf(run)].join('; '),
    met: onlyCategories.every((id) => score(run, id) >= (id === 'performance' ? goal : 100)),
  };
}

export const benchLighthouse: Bench = async (context) => {
  const site = await restaurantOf(context, { items: 120, staff: 12, days: 10 });
  const visitorsVisits = await publicVisits(site);
  const known = new Set([...visitorsVisits, ...SERVERS_VISITS].map(pageOf));
  const { pages } = context;
  if (pages.some((page) => !known.has(page)))
    throw new SetupError(`Choose from: ${[...known].join(', ')}`);
  const isWanted = (visit: Visit) => pages.length === 0 || pages.includes(pageOf(visit));

  const port = await freePort();
  // Lighthouse opens its tabs in the browser's own profile, which is where the session must be.
  const profile = context.cleanups.closing(
    await chromium.launchPersistentContext('', {
      executablePath: ensureChromium(),
      args: [...QUIET_FLAGS, `--remote-debugging-port=${port}`],
    }),
  );

  const results: Result[] = [];
  async function judgeEach(visits: Visit[]): Promise<void> {
    for (const visit of visits.filter(isWanted))
      results.push(await judge(visit, site.local.siteUrl, port));
  }

  await judgeEach(visitorsVisits);
  const page = await profile.newPage();
  await site.signInServer(page);
  await page.close();
  await judgeEach(SERVERS_VISITS);
  return results;
};
