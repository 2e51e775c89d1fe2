import { beforeAll, expect, onTestFinished, test } from 'vitest';
import contact from '../../netlify/functions/contact.ts';
import earlyAdopter from '../../netlify/functions/early-adopter.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import { submission, uniqueEmail } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { contactMessage, signUp } from '../support/forms.ts';

const backend = useBackend();
const NAMES = [
  '100% Vegan',
  '1000 Islands',
  'A_B',
  'AxB',
  'Star*',
  'Back\\slash',
  'Céleri',
  'a,b.eq.(c)',
];
let rpc;

beforeAll(async () => {
  const client = await backend.adminClient();
  rpc = async (name, args) => (await client.rpc(name, args).throwOnError()).data;
  for (const [index, name] of NAMES.entries()) {
    const restaurant = { name, email: `lead${index}@example.test` };
    await backend.call(submit, { body: submission({ restaurant, marketingOptIn: index < 2 }) });
  }
});

test.each([
  ['100%', ['100% Vegan']],
  ['A_B', ['A_B']],
  ['*', ['Star*']],
  ['\\', ['Back\\slash']],
  ['  CÉLERI ', ['Céleri']],
  ['b.eq.(', ['a,b.eq.(c)']],
  ['LEAD1@', ['1000 Islands']],
  ['Test Owner', []],
])('a search for %j matches literally', async (search, names) => {
  const rows = await rpc('admin_assessments', { search, mail_status: '', page_size: 50 });
  expect(rows.map((row) => row.restaurant_name)).toEqual(names);
  expect(await rpc('admin_count_assessments', { search, mail_status: '' })).toBe(names.length);
});

test('a search takes straight and curly apostrophes as one', async () => {
  const restaurants = ['Joe’s', "Joe's", 'Joeys'];
  const emails = restaurants.map(() => uniqueEmail());
  onTestFinished(() =>
    Promise.all(emails.map((address) => rpc('admin_erase_person', { address }))),
  );
  for (const [index, name] of restaurants.entries()) {
    const email = emails[index];
    await backend.call(submit, { body: submission({ restaurant: { name, email } }) });
    await backend.call(earlyAdopter, { body: signUp({ restaurant: name, email }) });
  }
  for (const search of ['joe’s', "joe's"]) {
    expect(await rpc('admin_count_assessments', { search, mail_status: '' })).toBe(2);
    expect(await rpc('admin_count_early_adopters', { search })).toBe(2);
  }
});

test('the summary counts by week, and averages by category', async () => {
  await backend.sql(
    `update assessments set created_at = now() - interval '14 days' where restaurant_name = 'AxB'`,
  );
  const { weeks, ...totals } = await rpc('admin_summary', { time_zone: 'UTC' });

  expect(weeks.map((week) => week.assessments)).toEqual([0, 0, 0, 0, 0, 1, 0, 7]);
  expect(totals).toEqual({
    assessments: 8,
    optedIn: 2,
    signUps: 0,
    averages: { menu: 60, training: 75, service: 81, upsell: 40, updates: 63, feedback: 81 },
  });
});

test('all that is held on an address is exported, then erased from every table', async () => {
  const email = uniqueEmail();
  await backend.newAccount(email);
  await backend.call(submit, { body: submission({ restaurant: { email: email.toUpperCase() } }) });
  await backend.call(earlyAdopter, { body: signUp({ email }) });
  backend.smtp.refuseWith = 451;
  await backend.call(contact, { body: contactMessage({ email }) });

  const record = await rpc('admin_export_person', { address: ` ${email} ` });
  expect(['assessments', 'signUps', 'mail', 'accounts'].map((key) => record[key].length)).toEqual([
    1, 1, 3, 1,
  ]);

  await rpc('admin_erase_person', { address: email });
  const tables = await backend.sql(
    `select tablename as name from pg_tables where schemaname = 'public'`,
  );
  for (const name of [...tables.map((table) => table.name), 'auth.users', 'auth.identities']) {
    expect(
      await backend.sql(`select * from ${name} t where t::text ilike $1`, `%${email}%`),
      name,
    ).toEqual([]);
  }
  expect(await rpc('admin_count_assessments', { search: '', mail_status: 'sent' })).toBe(
    NAMES.length,
  );
});
