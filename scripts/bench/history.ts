// A restaurant after a year, against the same one after ten days.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Browser, Response } from 'playwright';
import { resultOf } from '../../src/lib/query-result.ts';
import { exportText } from '../../src/trainer/api/export-text.ts';
import { launchChromium } from '../chromium.ts';
import { medians, ratio, timed, type Bench, type BenchContext, type Result } from './measure.ts';
import { COMPANY, restaurantOf, type BenchRestaurant } from './restaurant.ts';

const ROUNDS = 20;
const ITEMS = 120;
const YEAR = 365;
/** Flat means within a fifth. */
const FLAT = 1.2;
/** Hosted Supabase's. */
const STATEMENT_LIMIT_MS = 8000;

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(0)} kB`;
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

/** Signs in on a new phone, and counts the bytes of its study and of its menu. */
async function newPhone(browser: Browser, { startLesson }: BenchRestaurant) {
  const page = await (await browser.newContext()).newPage();
  const responses: Response[] = [];
  page.on('response', (response) => responses.push(response));
  await startLesson(page);
  page.removeAllListeners('response');

  async function bytesFrom(calls: RegExp): Promise<number> {
    const wanted = responses.filter(
      (one) => calls.test(one.url()) && one.request().method() !== 'OPTIONS',
    );
    const bodies = await Promise.all(wanted.map((one) => one.body()));
    return bodies.reduce((sum, { length }) => sum + length, 0);
  }
  const study = await bytesFrom(/studyState|sync_answers/);
  const all = study + (await bytesFrom(/rpc\/workspace/));

  /** From asking for the page until the lesson's first step is on it. */
  async function timeLesson(): Promise<number> {
    await page.reload({ waitUntil: 'commit' });
    const shownAt = await page.waitForFunction(
      () => document.querySelector('#step-heading') && performance.now(),
    );
    await page.waitForLoadState('networkidle');
    return Number(await shownAt.jsonValue());
  }
  return { study, all, timeLesson };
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

/** Deletes the company, and does the sweep's part here to time each statement. */
async function deletion({ client, sql }: BenchRestaurant): Promise<Result> {
  const times = [await timed(() => resultOf(client.rpc('delete_company', { name: COMPANY })))];
  while ((await sql`select from erasures limit 1`).length > 0)
    times.push(await timed(() => sql`select continue_erasing()`));
  const [slowest, left] = [Math.max(...times), await sql`select from answers limit 1`];
  return {
    measure: 'Deleting a year',
    figure: `the call took ${times[0]?.toFixed(0)} ms, and the slowest statement ${slowest.toFixed(0)} ms`,
    met: left.length === 0 && slowest < STATEMENT_LIMIT_MS,
  };
}

async function yearAgainstTenDays(context: BenchContext): Promise<Result[]> {
  const year = await restaurantOf(context, { items: ITEMS, staff: 25, days: YEAR });
  const tenDays = await restaurantOf(context, { items: ITEMS, staff: 25, days: 10 });
  const views = await medians(ROUNDS, year.timeView, tenDays.timeView);
  const boards = await medians(ROUNDS, year.timeBoard, tenDays.timeBoard);

  await using browser = await launchChromium();
  const [old, young] = [await newPhone(browser, year), await newPhone(browser, tenDays)];
  const lessons = await medians(ROUNDS, old.timeLesson, young.timeLesson);

  const [short, long] = [await exported(tenDays), await exported(year)];
  const memory = ratio('', [long.peak, short.peak], FLAT, megabytes);
  const counts = [year, tenDays].map(({ answerCount }) => answerCount.toLocaleString('en-US'));
  return [
    ratio(`The manager’s view of ${counts[0]} answers, against ${counts[1]}`, views, 1.5),
    ratio('The team board, likewise', boards, 1.5),
    ratio('A new phone’s first sync, likewise', [old.all, young.all], 2, kilobytes),
    ratio('That sync without the menu', [old.study, young.study], 2, kilobytes),
    ratio('Opening today’s lesson, likewise', lessons, 1.5),
    {
      measure: 'A year’s export',
      figure: `${long.answers.toLocaleString('en-US')} answers in ${megabytes(long.bytes)}; peak heap ${memory.figure}`,
      met: long.answers === year.answerCount && memory.met,
    },
    await deletion(year),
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
