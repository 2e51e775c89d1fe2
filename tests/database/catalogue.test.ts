// These tests list the tables and functions from the catalogue, so a new one cannot be forgotten.
import { beforeAll, describe, expect, test } from 'vitest';
import earlyAdopter from '../../netlify/functions/early-adopter.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import { settleEveryone } from '../../netlify/lib/study/settle.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { companyOnShift } from '../support/busy-shift.ts';
import {
  everything,
  functions,
  NOT_ALLOWED,
  plainColumns,
  relations,
} from '../support/catalogue.ts';
import { signUp } from '../support/forms.ts';
import { postRow } from '../support/posts.ts';
import { serverClient, visitorClient } from '../support/supabase.ts';

const backend = useBackend();

beforeAll(async () => {
  await companyOnShift(backend, 'Test Bistro');
  await settleEveryone();
  await backend.sql(
    `insert into webhook_endpoints (id, name, url, format, events, secret, state)
     values (gen_random_uuid(), 'CRM', '', 'json', '{assessment.completed}', 'whsec_AAAA', 'paused')`,
  );
  await backend.sql(`insert into alert_choices select user_id, 'digest' from admins`);
  await backend.sql(`insert into dropped_pictures (name) values ('gone.jpg')`);
  await backend.call(submit, { body: submission() });
  await backend.call(earlyAdopter, { body: signUp() });
  await backend.sql(`select unsubscribe(unsubscribe_token('gone@example.test'))`);
  await backend.sql(`insert into lead_notes (id, lead, body) select id, id, 'Called' from leads`);
  await backend.sql(`insert into coupons_sent values ('hash')`);
  await backend.sql(`insert into erasures values ('member', gen_random_uuid())`);
  await backend.sql(`insert into deploys (number, change_key, automatic) values (1, '', true)`);
  const posts = [
    postRow({ slug: 'public' }),
    postRow({ status: 'draft' }),
    postRow({ publish_date: '2999-01-01' }),
  ];
  await serverClient(backend.local).from('blog_posts').insert(posts).throwOnError();
});

test('everything is a table with row-level security, and has a row for the tests below to attack', async () => {
  expect((await relations(backend)).filter(({ guarded }) => !guarded)).toEqual([]);
  expect(Object.entries(await everything(backend)).filter(([, rows]) => rows.length === 0)).toEqual(
    [],
  );
});

test('definer functions have an empty search path, and private ones are granted to nobody', async () => {
  const open = [...(await functions(backend, 'public')), ...(await functions(backend, 'caller'))];
  const hidden = await functions(backend, 'private');
  expect(
    [...open, ...hidden].filter(
      ({ definer, config }) => definer && !config.includes('search_path=""'),
    ),
  ).toEqual([]);
  expect([...open, ...hidden].filter((entry) => entry.for_visitors)).toEqual([]);
  expect(hidden.filter((entry) => entry.for_accounts)).toEqual([]);
});

describe.each([
  ['a visitor', () => visitorClient(backend.local)],
  ['a signed-in account that is no admin', async () => (await backend.newAccount()).client],
])('%s', (_, connect) => {
  test('can read only public posts', async () => {
    const client = await connect();
    const readable = [];
    for (const { name } of await relations(backend)) {
      const { data, error } = await client.from(name).select();
      expect(error?.code ?? NOT_ALLOWED, name).toBe(NOT_ALLOWED);
      readable.push(...(data ?? []).map((row) => `${name} ${row.slug}`));
    }
    expect(readable).toEqual(['blog_posts public']);
  });

  test('can change nothing', async () => {
    const client = await connect();
    const before = await everything(backend);
    for (const [name, [row]] of Object.entries(before)) {
      const [column, value] = Object.entries(row).find(
        ([, cell]) => cell !== null && typeof cell !== 'object',
      );
      expect((await client.from(name).insert(plainColumns(row))).error?.code, name).toBe(
        NOT_ALLOWED,
      );
      const update = await client
        .from(name)
        .update({ [column]: value })
        .not(column, 'is', null)
        .select();
      expect(update.error?.code ?? update.data.length, name).toBeOneOf([NOT_ALLOWED, 0]);
      await client.from(name).delete().not(column, 'is', null);
    }
    expect(await everything(backend)).toEqual(before);
  });

  test('is refused by every function, except to hear of itself: no admin, and on no team', async () => {
    const client = await connect();
    const { user } = (await client.auth.getUser()).data;
    for (const { name, parameters } of await functions(backend, 'public')) {
      const { data, error } = await client.rpc(
        name,
        Object.fromEntries(parameters.map((key) => [key, null])),
      );
      if (name === 'is_admin') expect(data).not.toBe(true);
      else if (name === 'workspace' && !error) expect(data).toEqual({ standing: 'no-team' });
      else if (name === 'team' && !error) expect(data).toEqual([]);
      else if (name === 'export_account' && user)
        expect(data).toEqual({
          account: expect.objectContaining({ id: user.id, email: user.email }),
          members: [],
          assignments: [],
          answers: [],
          sign_offs: [],
          briefing_readings: [],
          push_subscriptions: [],
          reminders: [],
          confirmations: [],
          fact_states: [],
          learners: [],
          activity_log: [],
        });
      else if (name === 'export_account_page' && user) expect(data.record.id).toBe(user.id);
      else expect(error?.code, name).toBe(NOT_ALLOWED);
    }
  });
});

test('the grants are what this run is meant to test', async () => {
  await visitorClient(backend.local).from('assessments').select();
  const [{ granted }] = await backend.sql(
    `select has_table_privilege('anon', 'assessments', 'select') as granted`,
  );
  // Everything on the embedded database, so row-level security stands alone; nothing on a server.
  expect(granted).toBe(!backend.databaseUrl);
});

test('a request with no key is refused', async () => {
  expect((await fetch(`${backend.local.supabaseUrl}/rest/v1/assessments`)).status).toBe(401);
});
