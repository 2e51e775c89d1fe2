import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Page } from 'playwright';
import * as z from 'zod/mini';
import { restaurantDay } from '../../src/domain/days.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { workspaceSchema } from '../../src/domain/team/workspace.ts';
import { courseOf } from '../../src/domain/training/course.ts';
import { RULES_VERSION } from '../../src/domain/training/study-state.ts';
import type { TeamReport } from '../../src/domain/training/team-report.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { logOf } from './lessons.ts';
import { longMenu } from './long-menu.ts';
import { timed, type BenchContext } from './measure.ts';
import { startSite } from './site.ts';

export const COMPANY = 'Bench Bistro';

/** How long the sweep may take to build everyone's state. */
const PATIENCE_MS = 30 * 60_000;

interface Size {
  items: number;
  staff: number;
  days: number;
}

/**
 * A restaurant whose people have all had a lesson on each of so many days, once the sweep has caught
 * up with them. The site's first account directs it, and has studied too.
 */
export async function restaurantOf(context: BenchContext, size: Size) {
  const site = await startSite(context);
  const { local, sql } = site;
  const credentials = local.admin ?? { email: '', password: '' };
  const client = site.client(local.publishableKey);
  const workspace = async () => z.parse(workspaceSchema, await resultOf(client.rpc('workspace')));

  const { session } = (await client.auth.signInWithPassword(credentials)).data;
  const headers = { Authorization: `Bearer ${session?.access_token}` };
  const director = { first_name: 'The', last_name: 'Director' };
  await resultOf(client.rpc('create_company', { name: COMPANY, time_zone: 'UTC', ...director }));
  const { company, restaurants } = await workspace();
  const restaurant = restaurants[0]?.id ?? '';
  const menu = { menu: randomUUID(), name: 'Menu', restaurant, revision: 0, removed: [] };
  const stated = longMenu(size.items).map(itemRow);
  await resultOf(client.rpc('import_items', { ...menu, stated_items: stated }));

  const today = restaurantDay('UTC', Date.now());
  const log = logOf(size.days, courseOf((await workspace()).items, today), today);
  await sql`
    with accounts as (
      insert into auth.users (id, email)
      select gen_random_uuid(), n || '@example.test' from generate_series(1, ${size.staff}) n returning *
    ), hired as (
      insert into members (company_id, user_id, first_name, last_name, email, role)
      select ${company.id}, id, 'Server', email, email, 'employee' from accounts returning *
    )
    insert into assignments (company_id, member_id, restaurant_id) select company_id, id, ${restaurant} from hired`;
  // In the order that they would have come: day by day, and person by person. The keys are sound.
  await sql`set session_replication_role = replica`;
  await sql`
    insert into answers (id, company_id, member_id, restaurant_id, fact, version, outcome, answered_at, day, active_ms)
    select gen_random_uuid(), company_id, members.id, ${restaurant}, fact, version, outcome, to_timestamp(at / 1000.0), day, 8000
    from members, jsonb_to_recordset(${sql.json(log.map((answer) => ({ ...answer })))})
      as log (fact text, version text, outcome text, at bigint, day date)
    order by day, members.id, at`;
  await sql`reset session_replication_role`;
  await sql`update restaurants set shows_board = true`;
  await sql`analyze`;
  const settlingMs = await timed(async () => {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while ((await sql`select unnest(learners_behind(${RULES_VERSION}))`).length > 0)
      await setTimeout(500, undefined, { signal });
  });
  await sql`vacuum analyze`;
  await sql`checkpoint`;

  async function managersView() {
    const url = `${local.siteUrl}/api/teamProgress?restaurant=${restaurant}`;
    const { people } = (await (await fetch(url, { headers })).json()) as TeamReport;
    if (people.filter(({ rest }) => rest.known > 0).length !== size.staff)
      throw new Error('The report lacks someone’s progress.');
  }

  async function signIn(page: Page, path: string, email: string) {
    await page.goto(local.siteUrl + path);
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password').fill(credentials.password);
    await page.getByRole('button', { name: 'Sign in' }).click();
  }

  return {
    ...site,
    client,
    workspace,
    settlingMs,
    answerCount: log.length * (size.staff + 1),
    timeView: () => timed(managersView),
    timeBoard: () => timed(() => resultOf(client.rpc('team_board', { restaurant }))),

    /** Signs the director in, and waits for the first step of their lesson. */
    startLesson: async (page: Page) => {
      await signIn(page, '/app/learn/lesson', credentials.email);
      await page.locator('#step-heading').waitFor();
    },

    /** Gives one of the staff the director's password, and waits for their first screen. */
    signInServer: async (page: Page) => {
      const email = '1@example.test';
      await sql`
        update auth.users set (encrypted_password, email_confirmed_at, aud, role) = (
          select encrypted_password, email_confirmed_at, aud, role from auth.users where email = ${credentials.email}
        ) where email = ${email}`;
      await signIn(page, '/app', email);
      await page.getByRole('heading', { name: 'Hello, Server' }).waitFor();
    },
  };
}

export type BenchRestaurant = Awaited<ReturnType<typeof restaurantOf>>;
