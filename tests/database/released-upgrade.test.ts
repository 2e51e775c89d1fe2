// Two promises: the first release's calls keep working, and what they stored opens whole.
// docs/operations.md says how a change extends this.
import { createHash } from 'node:crypto';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { letterFor } from '../../netlify/lib/mail/letters.ts';
import { workspaceSchema } from '../../src/domain/team/workspace.ts';
import { tonightAt } from '../../src/domain/tonight/tonight.ts';
import { reportFromRow } from '../../src/lib/stored-report.ts';
import { everything, functions } from '../support/catalogue.ts';
import { call } from '../support/company.ts';
import { exportedBy } from '../support/history.ts';
import {
  answer,
  fillCompany,
  fillSite,
  POST,
  readBack,
  recorder,
} from '../support/release/calls.ts';
import {
  anonymous,
  asReleasedReads,
  inReleasedColumns,
  timeless,
} from '../support/release/compare.ts';
import lead from '../support/release/lead.json';
import releases from '../support/release/migrations.json';
import {
  FIRST_RELEASE,
  MIGRATIONS,
  openOldDatabase,
  readMigration,
} from '../support/released-database.ts';

/** A letter reads its links from the settings. Nothing here connects to any of them. */
const SETTINGS = {
  SITE_URL: 'https://site.test',
  ADMIN_PATH: 'the-pass',
  SUPABASE_URL: 'https://database.test',
  SUPABASE_PUBLISHABLE_KEY: 'sb_publishable_key',
  SUPABASE_SECRET_KEY: 'sb_secret_key',
  SMTP_URL: 'smtp://mail.test',
  MAIL_FROM: 'hello@site.test',
  CONTACT_TO: 'team@site.test',
  HASH_SECRET: 'x'.repeat(32),
  BUILD_HOOK_URL: 'https://site.test/hook',
};

let database, made, released, upgraded;

async function fill(target) {
  const calls = recorder();
  const things = { ...(await fillSite(target, calls)), ...(await fillCompany(target, calls)) };
  return { things, writes: timeless(calls.heard) };
}

async function look(target, things) {
  const rows = await everything(target);
  const accounts = await target.sql('select to_jsonb(users) from auth.users order by email');
  const calls = recorder();
  await readBack(target, calls, things);
  return { rows, accounts, reads: timeless(calls.heard) };
}

const expectSameAnswers = (today, before) =>
  expect(asReleasedReads(today, before)).toEqual(asReleasedReads(before, before));

beforeAll(async () => {
  database = await openOldDatabase(FIRST_RELEASE);
  const { things, writes } = await fill(database);
  made = things;
  released = {
    ...(await look(database, made)),
    writes,
    functions: await functions(database, 'public'),
  };
  await database.upgrade();
  upgraded = await look(database, made);
});

afterAll(() => database.close());

test('released migrations are as they were, and nothing has been put among them', () => {
  const checksums = Object.values(releases).flatMap(Object.entries);
  const checksumOf = (name) =>
    createHash('sha256').update(readMigration(name)).digest('hex').slice(0, 16);
  expect(MIGRATIONS.slice(0, checksums.length).map((name) => [name, checksumOf(name)])).toEqual(
    checksums,
  );
});

test('this test calls every released function, and fills every released table', () => {
  const called = [...released.writes, ...released.reads].map(({ name }) => name);
  // It reads the migration runner's own table, and the doctor's test calls it.
  const uncalled = released.functions
    .map(({ name }) => name)
    .filter((name) => !called.includes(name));
  expect(uncalled).toEqual(['applied_migrations']);
  expect(Object.keys(released.rows).filter((table) => released.rows[table].length === 0)).toEqual(
    [],
  );
});

test('every stored value is as it was', () => {
  expect(inReleasedColumns(upgraded.rows, released.rows)).toEqual(
    inReleasedColumns(released.rows, released.rows),
  );
  expect(upgraded.accounts).toEqual(released.accounts);
  expect(upgraded.rows).toMatchObject({
    assessments: [lead],
    blog_posts: [{ ...POST, publish_date: expect.stringMatching(/^2026-03-1/) }],
  });
});

test('each released function takes the same arguments, from the same callers', async () => {
  const today = await functions(database, 'public');
  for (const { name, parameters, for_accounts } of released.functions)
    expect(today).toContainEqual(
      expect.objectContaining({
        name,
        parameters: expect.arrayContaining(parameters),
        for_accounts,
      }),
    );
});

test('the released calls read the same after the upgrade', () => {
  expectSameAnswers(upgraded.reads, released.reads);
});

test('on today’s database, the released calls do and answer what they did', async () => {
  const fresh = await openOldDatabase(MIGRATIONS);
  onTestFinished(fresh.close);
  const { things, writes } = await fill(fresh);
  const { reads } = await look(fresh, things);
  expectSameAnswers(
    anonymous([...writes, ...reads]),
    anonymous([...released.writes, ...released.reads]),
  );
});

test('today’s code opens the report, the menu and the exports', async () => {
  expect(
    reportFromRow(upgraded.rows.assessments[0], {
      reportUrl: 'https://site.test/r',
      pdfUrl: 'https://site.test/p',
    }),
  ).toMatchObject({
    scores: lead.scores,
    revenue: lead.revenue,
  });
  expect(z.parse(workspaceSchema, await call(made.employee, 'workspace')).items).toMatchObject([
    {
      name: 'Salad',
      leaveOut: 'feta',
      isPriority: true,
      allergens: { ...made.salad.allergens, soy: 'free' },
    },
    { name: 'Fino', glassPrice: 8.5, grapes: 'Palomino' },
    { name: 'Soup', price: 7.25, allergens: { eggs: 'free' } },
  ]);
  expect((await exportedBy(made.director, 'company')).answers).toHaveLength(12);
  expect((await exportedBy(made.leaver, 'account')).answers).toHaveLength(3);
});

test('old items gain the diets that their allergens rule out, and the log’s record of who confirmed', async () => {
  const { items } = z.parse(workspaceSchema, await call(made.employee, 'workspace'));
  expect(items.map(({ diets }) => diets)).toEqual([{ vegan: 'contains' }, {}, {}]);
  expect(items[0]).toMatchObject({ ownDiets: {}, parts: [], sizes: [], photo: null });

  const confirmers = await call(made.manager, 'confirmers', { restaurant: made.restaurant });
  expect(confirmers).toMatchObject([
    { subject: made.salad.id, name: 'Dee Rector', avoidances: ['soy'] },
    { subject: items[2].id, name: 'Dee Rector', avoidances: ['eggs'] },
  ]);
});

test('what was sold out stays so until it is cleared, and there is no briefing besides', async () => {
  const workspace = z.parse(workspaceSchema, await call(made.employee, 'workspace'));
  expect(tonightAt(workspace, { id: made.restaurant }, '2999-01-01')).toMatchObject({
    specials: [],
    runningLow: [],
    note: '',
  });
  expect(workspace.soldOut).toEqual([
    { restaurantId: made.restaurant, itemId: made.fino.id, endsOn: null },
  ]);
  await call(database.server, 'expire_briefings', { briefing_days: 0, special_days: 0 });
  expect(await database.sql('select item_id from sold_out')).toEqual([{ item_id: made.fino.id }]);
});

test('nobody is reminded who never asked, and a restaurant starts with quiet nights', async () => {
  expect(await call(made.employee, 'my_reminders')).toMatchObject({
    days: null,
    was_invited: false,
    hours: [
      { id: made.restaurant, quiet_from: '22:00', quiet_until: '08:00', reminders_from: null },
    ],
  });
  expect(await call(database.server, 'queue_reminders', { most: 9, moment: '2999-01-01' })).toBe(0);
});

test('old forms and founders become leads with no source, and raise no alert', async () => {
  const leads = await call(made.admin, 'admin_leads', { search: '', page_size: 50 });
  const forms = [...released.rows.assessments, ...released.rows.early_adopters];
  expect(leads.map(({ email }) => email).sort()).toEqual(
    [...forms, made.director].map(({ email }) => email.toLowerCase()).sort(),
  );
  expect(leads.filter(({ status, source }) => status !== 'new' || source !== '')).toMatchObject([
    {
      email: made.director.email,
      name: 'Dee Rector',
      restaurant: 'Joe’s Group',
      status: 'trial',
      source: '',
    },
  ]);
  expect(upgraded.rows.lead_alerts).toEqual([]);
  expect(upgraded.rows.leads).toContainEqual(
    expect.objectContaining({ status: 'trial', created_at: released.rows.companies[0].created_at }),
  );
  expect(upgraded.rows.leads).toContainEqual(
    expect.objectContaining({
      latest_restaurant: lead.restaurant_name,
      latest_score: lead.scores.overall,
      created_at: released.rows.assessments[0].created_at,
    }),
  );
  const { user } = (await made.director.client.auth.getUser()).data;
  expect(upgraded.rows.foundings).toMatchObject([{ founder: user.id, origin: null }]);
});

test('an old lead who had made a company is on trial, with its counts', async () => {
  const old = await openOldDatabase(FIRST_RELEASE);
  onTestFinished(old.close);
  const { admin, director } = (await fill(old)).things;
  await old.sql('update assessments set email = upper($1)', director.email);
  await old.sql(
    `update early_adopters set email = $1, created_at = '2026-01-01T12:00Z' where email = 'sent@example.test'`,
    director.email,
  );
  await old.upgrade();

  const found = await call(admin, 'admin_leads', { search: director.email, page_size: 50 });
  expect(found).toHaveLength(1);
  expect(await call(admin, 'admin_lead', { lead_id: found[0].id })).toMatchObject({
    status: 'trial',
    origin: null,
    created_at: expect.stringMatching(/^2026-01-01/),
    assessment_count: 1,
    sign_up: { zip: '02138' },
    companies: [{ items: 3, staff: 2 }],
  });
});

// The tests from here on change the upgraded database.

test('mail that was queued is handed to a sender, who can write it', async () => {
  for (const [name, value] of Object.entries(SETTINGS)) vi.stubEnv(name, value);
  const due = await call(database.server, 'claim_mail', { max_count: 10 });
  expect(due.map(({ kind }) => kind).sort()).toEqual([
    'contact',
    'coupon',
    'coupon',
    'report',
    'welcome',
    'welcome',
  ]);
  for (const { kind, payload } of due) expect(letterFor(kind, payload).subject).not.toBe('');
});

test('an installed app carries on: its session, its links, its edits and its unsent answers', async () => {
  const { manager, employee, restaurant, menu, code, fino, token } = made;
  const unsent = [answer(fino, restaurant, 'right', 60)];
  const log = await call(employee, 'sync_answers', {
    member: employee.id,
    unsent,
    after_number: 0,
  });
  expect(log.map(({ outcome }) => outcome)).toEqual(['shown', 'wrong', 'right', 'right']);

  const stated = { ...fino, glass_price: 9 };
  await call(manager, 'save_item', { menu, version: 1, stated, confirmed: {} });
  const newcomer = await database.newAccount();
  await call(newcomer, 'join_restaurant', { code, first_name: 'New', last_name: 'Server' });
  expect((await call(newcomer, 'workspace')).items[1]).toMatchObject(stated);
  expect(await call(database.server, 'unsubscribe', { token })).toBe(true);
});
