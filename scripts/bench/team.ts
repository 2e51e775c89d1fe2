import { randomUUID } from 'node:crypto';
import * as z from 'zod/mini';
import { dayIn } from '../../src/domain/days.ts';
import { courseOf } from '../../src/domain/training/course.ts';
import type { TeamReport } from '../../src/domain/training/team-report.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { workspaceSchema } from '../../src/domain/team/workspace.ts';
import { launchChromium } from '../chromium.ts';
import { logOf } from './lessons.ts';
import { longMenu } from './long-menu.ts';
import { median, medians, ratio, timed, type Bench, type BenchContext } from './measure.ts';
import { startSite } from './site.ts';

const ROUNDS = 10;
const STEPS = 40;

/** A restaurant whose staff have each studied for ten days. The site's first account directs it. */
async function restaurantOf(context: BenchContext, itemCount: number, staff: number) {
  const site = await startSite(context);
  const credentials = site.local.admin ?? { email: '', password: '' };
  const client = site.client(site.local.publishableKey);
  const { data } = await client.auth.signInWithPassword(credentials);
  await resultOf(
    client.rpc('create_company', {
      name: 'Bench Bistro',
      time_zone: 'UTC',
      first_name: 'The',
      last_name: 'Director',
    }),
  );
  const { company, restaurants } = z.parse(
    workspaceSchema,
    await resultOf(client.rpc('workspace')),
  );
  const restaurant = restaurants[0]?.id ?? '';
  await resultOf(
    client.rpc('import_items', {
      menu: randomUUID(),
      name: 'Menu',
      restaurant,
      revision: 0,
      stated_items: longMenu(itemCount).map(itemRow),
      removed: [],
    }),
  );

  const today = dayIn('UTC', Date.now());
  const { items } = z.parse(workspaceSchema, await resultOf(client.rpc('workspace')));
  const log = logOf(10, courseOf(items, today), today);
  await site.sql`
    with accounts as (
      insert into auth.users (id, email) select gen_random_uuid(), n || '@example.test' from generate_series(1, ${staff}) n returning *
    ), hired as (
      insert into members (company_id, user_id, first_name, last_name, email, role)
      select ${company.id}, id, 'Server', email, email, 'employee' from accounts returning *
    ), assigned as (
      insert into assignments (company_id, member_id, restaurant_id) select company_id, id, ${restaurant} from hired
    )
    insert into answers (id, company_id, member_id, restaurant_id, fact, version, outcome, answered_at, day, active_ms)
    select gen_random_uuid(), company_id, hired.id, ${restaurant}, fact, version, outcome, to_timestamp(at / 1000.0), day, 8000
    from hired, jsonb_to_recordset(${site.sql.json(log.map((answer) => ({ ...answer })))})
      as log (fact text, version text, outcome text, at bigint, day date)`;
  await site.sql`vacuum analyze`;

  async function managersView() {
    const headers = { Authorization: `Bearer ${data.session?.access_token}` };
    const response = await fetch(
      `${site.local.siteUrl}/api/teamProgress?restaurant=${restaurant}`,
      { headers },
    );
    const { people } = (await response.json()) as TeamReport;
    if (people.filter(({ rest }) => rest.known > 0).length !== staff)
      throw new Error('The report lacks someone’s progress.');
  }
  return { ...site, credentials, timeView: () => timed(managersView) };
}

export const benchTeam: Bench = async (context) => {
  const [large, small] = [
    await restaurantOf(context, 50, 200),
    await restaurantOf(context, 50, 20),
  ];
  return [
    ratio(
      'The manager’s view of 200 staff, against 20',
      await medians(ROUNDS, large.timeView, small.timeView),
      12,
    ),
  ];
};

/** From a tap to the next screen of a lesson, while no request is ever answered. */
export const benchNextQuestion: Bench = async (context) => {
  const { local, credentials } = await restaurantOf(context, 500, 0);
  await using browser = await launchChromium();
  const page = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await page.goto(`${local.siteUrl}/app/learn/lesson`);
  await page.getByLabel('Email').fill(credentials.email);
  await page.getByLabel('Password').fill(credentials.password);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.locator('#step-heading').waitFor();
  await page.route('**', () => undefined);

  const times: number[] = [];
  while (times.length < STEPS) {
    const wayOn = page.getByRole('button', {
      name: /^(Got it|I’m not sure|Continue|Compare|I had it)$/,
    });
    times.push(
      await wayOn.evaluate(async (button: HTMLElement) => {
        const start = performance.now();
        button.click();
        while (button.isConnected) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      }),
    );
  }
  const slowest = Math.max(...times);
  const figure = `${median(times).toFixed(0)} ms, and ${slowest.toFixed(0)} ms at the slowest`;
  return [
    {
      measure: 'The next step of a 500-item lesson, with the network stalled',
      figure,
      met: slowest < 1000,
    },
  ];
};
