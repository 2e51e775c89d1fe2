import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { uniqueEmail } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { everything } from '../support/catalogue.ts';
import { call, newCompany } from '../support/company.ts';
import { addAnswers } from '../support/history.ts';
import { addAssessment, from } from '../support/leads.ts';

const backend = useBackend();
let rpc;

beforeAll(async () => {
  const admin = { client: await backend.adminClient() };
  rpc = (name, values) => call(admin, name, values);
  await rpc('admin_choose_alerts', { chosen: 'digest' });
});

const find = (search) => rpc('admin_leads', { search, page_size: 50 });

/** Someone who made a company and sent no form, and has a note. */
async function founder({
  origin = from('podcast', 'episode 9', '/faq'),
  name = randomUUID(),
} = {}) {
  const account = await backend.newAccount();
  await account.client.auth.updateUser({ data: { origin } });
  const accounts = [account];
  const company = await newCompany(() => accounts.pop() ?? backend.newAccount(), { name });
  const [{ id }] = await find(account.email);
  await rpc('admin_add_lead_note', { lead_id: id, note_id: randomUUID(), note: 'Called' });
  return { ...account, leadId: id, company, page: () => rpc('admin_lead', { lead_id: id }) };
}

async function handOver(person) {
  await person.company.hire('director');
  await call(person, 'leave_company');
}

async function expectNoTrace({ email, leadId }) {
  expect(JSON.stringify(await everything(backend))).not.toMatch(new RegExp(`${email}|${leadId}`));
}

test('a founder is a lead on trial, found by either name, and their staff are not', async () => {
  const { email, leadId, company, page } = await founder({ name: 'Phở Corner' });
  await company.hire('director', { firstName: 'Secret' });
  const row = {
    id: leadId,
    email,
    name: 'Director Phở Corner',
    restaurant: 'Phở Corner',
    status: 'trial',
    score: null,
    source: 'podcast',
    campaign: 'episode 9',
    landing_page: '/faq',
  };
  expect(await find('pho corner')).toMatchObject([row]);
  expect(await find('Secret')).toEqual([]);
  expect(await page()).toMatchObject({ sign_up: null, companies: [{ id: company.id, staff: 1 }] });
  expect(await rpc('admin_companies', { search: 'Corner', page_size: 9 })).toMatchObject([
    { lead_id: leadId },
  ]);

  await call(company.director, 'rename_company', { name: 'Noodle Bar' });
  expect(await find('Noodle')).toMatchObject([{ restaurant: 'Noodle Bar' }]);
  await call(company.director, 'rename_self', { first_name: 'Đức', last_name: 'Trần' });
  expect(await find('tran')).toMatchObject([{ id: leadId, name: 'Đức Trần' }]);
  expect(await find('Corner')).toEqual([]);
});

test('a later assessment keeps the first origin, and the lead lasts while either does', async () => {
  const [first, second] = [await founder(), await founder()];
  for (const { email } of [first, second])
    await addAssessment(backend.local, { email, origin: from('bing'), restaurant_name: 'Later' });
  expect(await first.page()).toMatchObject({ restaurant: 'Later', origin: { source: 'podcast' } });

  await backend.sql('delete from assessments where email = $1', first.email);
  expect(await first.page()).toMatchObject({ restaurant: first.company.name, notes: [{}] });
  await call(second, 'delete_company', { name: second.company.name });
  expect(await second.page()).toMatchObject({ restaurant: 'Later', companies: [], notes: [{}] });
  expect(await find(second.company.name)).toEqual([]);
});

test.each([
  [from('podcast'), from('podcast')],
  [false, null],
])('a second company has the first one’s lead and origin: %j', async (origin, kept) => {
  const person = await founder({ origin });
  await handOver(person);
  await person.client.auth.updateUser({ data: { origin: from('later') } });
  await newCompany(() => person, { name: 'Second' });
  expect(await person.page()).toMatchObject({
    restaurant: 'Second',
    origin: kept,
    companies: [{ origin: kept }, { origin: kept }],
  });
  expect(
    await backend.sql('select 1 from lead_alerts where lead = $1', person.leadId),
  ).toHaveLength(1);
});

test.each([
  [
    'deleting the company',
    (person) => call(person, 'delete_company', { name: person.company.name }),
  ],
  [
    'deleting the account',
    async (person) => {
      await handOver(person);
      await call(person, 'delete_account', { email: person.email });
    },
  ],
  [
    'deleting the account in Supabase, after its address changed',
    async ({ email }) => {
      const changed = uniqueEmail();
      await backend.sql('update auth.users set email = $2 where email = $1', email, changed);
      await backend.sql('delete from auth.users where email = $1', changed);
    },
  ],
  [
    'an erasure',
    async (person) => {
      await handOver(person);
      await rpc('admin_erase_person', { address: person.email });
    },
  ],
])('%s leaves nothing of the founder', async (_, remove) => {
  const person = await founder();
  await remove(person);
  await expectNoTrace(person);
});

test('a lead goes at once with a company that takes batches to erase, though the account stays', async () => {
  const person = await founder();
  await addAnswers(backend, person.company.director, person.company.restaurant, 6000);
  await backend.sql('insert into admins select id from auth.users where email = $1', person.email);
  await call(person, 'delete_company', { name: person.company.name });
  expect(
    await backend.sql('select 1 from companies where id = $1', person.company.id),
  ).toHaveLength(1);
  expect(await person.page()).toBeNull();
});

test('an erased founder whose account is kept does not come back as a lead', async () => {
  const person = await founder();
  await rpc('admin_erase_person', { address: person.email });
  await call(person, 'rename_company', { name: 'Renamed' });
  await call(person, 'rename_self', { first_name: 'Still', last_name: 'Here' });
  expect(await find(person.email)).toEqual([]);
  expect(await rpc('admin_companies', { search: 'Renamed', page_size: 9 })).toMatchObject([
    { lead_id: null },
  ]);
});
