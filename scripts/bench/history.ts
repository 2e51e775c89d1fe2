// A restaurant after a year, against the same one after ten days.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Browser, Response } from 'playwright';
import { resultOf } from '../../src/lib/query-result.ts';
import { exportText } from '../../src/trainer/api/export-text.ts';
import { launchChromium } from '../chromium.ts';
import { medians, ratio, type Bench, type BenchContext, type Result } from './measure.ts';
import { restaurantOf, type BenchRestaurant } from './restaurant.ts';

const ROUNDS = 20;
const ITEMS = 120;
const YEAR = 365;
/** Flat means within a fifth. */
const FLAT = 1.2;

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(0)} kB`;
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

/** Signs in on a new phone. The menu is left out of its bytes, since it would flatter the ratio. */
async function newPhone(browser: Browser, { startLesson }: BenchRestaurant) {
  const page = await (await browser.newContext()).newPage();
  const bodies: Promise<Buffer>[] = [];
  const note = (response: Response) => {
    const isStudy = /studyState|sync_answers/.test(response.url());
    if (isStudy && response.request().method() !== 'OPTIONS') bodies.push(response.body());
  };
  page.on('response', note);
  await startLesson(page);
  page.off('response', note);
  const bytes = (await Promise.all(bodies)).reduce((sum, { length }) => sum + length, 0);

  /** From asking for the page until the lesson's first step is on it. */
  async function timeLesson(): Promise<number> {
    await page.reload({ waitUntil: 'commit' });
    const shownAt = await page.waitForFunction(
      () => document.querySelector('#step-heading') && performance.now(),
    );
    await page.waitForLoadState('networkidle');
    return Number(await shownAt.jsonValue());
  }
  return { bytes, timeLesson };
}

/** Runs the app's export, counting the answers in its text and weighing the heap at each page. */
async function exported({ client }: BenchRestaurant) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const pages = exportText((bookmark) => resultOf(client.rpc('export_company_page', { bookmark })));
  const total = { answers: 0, bytes: 0, peak: 0 };
  for await (const text of pages) {
    total.answers += text.split('"answered_at":').length - 1;
    total.bytes += Buffer.byteLength(text);
    collect();
    total.peak = Math.max(total.peak, process.memoryUsage().heapUsed);
  }
  return total;
}

async function yearAgainstTenDays(context: BenchContext): Promise<Result[]> {
  const year = await restaurantOf(context, { items: ITEMS, staff: 25, days: YEAR });
  const tenDays = await restaurantOf(context, { items: ITEMS, staff: 25, days: 10 });
  const views = await medians(ROUNDS, year.timeView, tenDays.timeView);

  await using browser = await launchChromium();
  const [old, young] = [await newPhone(browser, year), await newPhone(browser, tenDays)];
  const lessons = await medians(ROUNDS, old.timeLesson, young.timeLesson);

  const [short, long] = [await exported(tenDays), await exported(year)];
  const memory = ratio('', [long.peak, short.peak], FLAT, megabytes);
  const counts = [year, tenDays].map(({ answerCount }) => answerCount.toLocaleString('en-US'));
  return [
    ratio(`The manager’s view of ${counts[0]} answers, against ${counts[1]}`, views, 1.5),
    ratio('A new phone’s first sync, likewise', [old.bytes, young.bytes], 2, kilobytes),
    ratio('Opening today’s lesson, likewise', lessons, 1.5),
    {
      measure: 'A year’s export',
      figure: `${long.answers.toLocaleString('en-US')} answers in ${megabytes(long.bytes)}; peak heap ${memory.figure}`,
      met: long.answers === year.answerCount && memory.met,
    },
  ];
}

async function largeTeamAgainstSmall(context: BenchContext): Promise<Result> {
  const large = await restaurantOf(context, { items: ITEMS, staff: 200, days: YEAR });
  const small = await restaurantOf(context, { items: ITEMS, staff: 20, days: YEAR });
  const views = await medians(ROUNDS, large.timeView, small.timeView);
  const result = ratio('The manager’s view of 200 staff with a year each, against 20', views, 12);
  const built = `the sweep built their states in ${(large.settlingMs / 1000).toFixed(0)} s`;
  return { ...result, figure: `${result.figure}; ${built}` };
}

export const benchHistory: Bench = async (context) => [
  ...(await yearAgainstTenDays(context)),
  await largeTeamAgainstSmall(context),
];
