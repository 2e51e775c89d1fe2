import { beforeAll, expect, test } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { call } from '../support/company.ts';
import { addAssessment, addSignUp, from } from '../support/leads.ts';

const backend = useBackend();
const ALL = { search: '', page_size: 50 };
let rpc;

const mailbox = ({ email }) => email.toLowerCase().split('@')[0];

beforeAll(async () => {
  const admin = { client: await backend.adminClient() };
  rpc = (name, values) => call(admin, name, values);
  const assess = (name, score, details) =>
    addAssessment(backend.local, { email: `${name}@example.test`, score, ...details });

  await assess('ann', 30, { origin: from('google', 'spring', '/blog'), restaurant_name: 'Phở 1' });
  await assess('ANN', 70, { origin: from('bing'), restaurant_name: '100% Vegan' });
  await assess('bob', 50, { origin: from('google') });
  await assess('cy', 85, { contact_name: 'Cyd Céleri' });
  await addSignUp(backend.local, { email: 'dee@example.test', origin: from('podcast') });
  await backend.sql(`update leads set status = 'won' where email like 'ann@%'`);
});

test('an address is one lead, with its first origin and its latest score and restaurant', async () => {
  const leads = await rpc('admin_leads', ALL);
  expect(leads.map(mailbox)).toEqual(['dee', 'cy', 'bob', 'ann']);
  expect(leads).toMatchObject([
    { score: null, source: 'podcast', status: 'new' },
    { score: 85, source: '', name: 'Cyd Céleri' },
    { score: 50 },
    { score: 70, restaurant: '100% Vegan', campaign: 'spring', landing_page: '/blog' },
  ]);
  expect(await rpc('admin_lead_sources')).toEqual(['google', 'podcast']);
  expect(await rpc('admin_early_adopters', ALL)).toMatchObject([
    { lead_id: leads[0].id, lead_status: 'new', lead_source: 'podcast' },
  ]);
});

test.each([
  [{ with_status: 'won' }, ['ann'], ['ann', 'ann']],
  [{ with_status: 'new' }, ['dee', 'cy', 'bob'], ['cy', 'bob']],
  [{ with_source: 'google' }, ['bob', 'ann'], ['bob', 'ann', 'ann']],
  [{ with_source: 'bing' }, [], []],
  [{ with_source: '' }, ['cy'], ['cy']],
  [{ score_below: 50 }, [], ['ann']],
  [{ score_from: 50, score_below: 70 }, ['bob'], ['bob']],
  [{ score_from: 85 }, ['cy'], ['cy']],
  [{ with_status: 'new', with_source: 'google', score_from: 50 }, ['bob'], ['bob']],
  [{ search: 'pho 1' }, ['ann'], ['ann']],
  [{ search: '%' }, ['ann'], ['ann']],
  [{ search: 'celeri' }, ['cy'], []],
  [{ search: 'DEE@', with_status: 'won' }, [], []],
])('%j finds the leads %j and the assessments of %j', async (given, leads, assessments) => {
  const filters = { search: '', ...given };
  expect((await rpc('admin_leads', { ...ALL, ...filters })).map(mailbox)).toEqual(leads);
  expect(await rpc('admin_count_leads', filters)).toBe(leads.length);

  const pending = { ...filters, mail_status: 'pending' };
  expect((await rpc('admin_assessments', { ...ALL, ...pending })).map(mailbox)).toEqual(
    assessments,
  );
  expect(await rpc('admin_count_assessments', pending)).toBe(assessments.length);
  expect(await rpc('admin_count_assessments', { ...filters, mail_status: 'sent' })).toBe(0);
});

test('leads with one timestamp are each reached once, by pages and by an export', async () => {
  await backend.sql(`
    insert into early_adopters (fullname, email, city, state, zip, role, restaurant)
    select 'Twin', n || '@twins.test', '', '', '', '', '' from generate_series(1, 25) n`);
  const page = { search: '@twins.test', page_size: 10 };
  const [paged, exported] = [[], []];
  for (const skip of [0, 10, 20]) {
    const last = exported.at(-1);
    const after = last && { after_time: last.created_at, after_id: last.id };
    paged.push(...(await rpc('admin_leads', { ...page, skip })));
    exported.push(...(await rpc('admin_leads', { ...page, ...after })));
  }
  expect(new Set(paged.map(mailbox)).size).toBe(25);
  expect(exported).toEqual(paged);
});
