import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import lighthouse, { type Flags, type Result as Audited } from 'lighthouse';
import { chromium, type BrowserContext } from 'playwright';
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

/**
 * Starts Chromium anew on a profile, which keeps the session and the caches. In one browser, the trainer's
 * runs each began with a longer task than the last, before any of the page's code.
 */
async function inBrowser<T>(
  profile: string,
  use: (browser: BrowserContext, port: number) => Promise<T>,
): Promise<T> {
  const port = await freePort();
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: ensureChromium(),
    args: [...QUIET_FLAGS, `--remote-debugging-port=${port}`],
  });
  try {
    return await use(browser, port);
  } finally {
    await browser.close();
  }
}

async function judge(visit: Visit, siteUrl: string, profile: string): Promise<Result> {
  const { path, variant, isIndexed, needs, goal = 100, flags } = visit;
  const measure = `Lighthouse ${pageOf(visit)}${variant ? ` (${variant})` : ''}`;
  const onlyCategories = isIndexed ? [...CATEGORIES, 'seo'] : CATEGORIES;

  async function audit(): Promise<Audited> {
    const settings = { onlyCategories, disableFullPageScreenshot: true, ...flags };
    const audited = await inBrowser(profile, (_, port) =>
      lighthouse(siteUrl + path, { port, ...settings }),
    );
    const run = audited?.lhr;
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

  const profile = await mkdtemp(join(tmpdir(), 'menufluent-profile-'));
  context.cleanups.add(() => rm(profile, { recursive: true, force: true }));

  const results: Result[] = [];
  async function judgeEach(visits: Visit[]): Promise<void> {
    for (const visit of visits.filter(isWanted))
      results.push(await judge(visit, site.local.siteUrl, profile));
  }

  await judgeEach(visitorsVisits);
  await inBrowser(profile, async (browser) => site.signInServer(await browser.newPage()));
  await judgeEach(SERVERS_VISITS);
  return results;
};
