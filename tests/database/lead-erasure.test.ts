import { randomUUID } from 'node:crypto';
import postgres from 'postgres';
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { deleteExpired } from '../../netlify/lib/deletion.ts';
import { uniqueEmail } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { everything } from '../support/catalogue.ts';
import { call, dish, newCompany, workspaceOf } from '../support/company.ts';
import { addAssessment, addSignUp, assessmentCall, from } from '../support/leads.ts';

const backend = useBackend();
let rpc;

beforeAll(async () => {
  const admin = { client: await backend.adminClient() };
  rpc = (name, values) => call(admin, name, values);
});

const heldOn = (address) => rpc('admin_export_person', { address });

async function annotate(email, note) {
  const { id } = (await heldOn(email)).lead;
  await rpc('admin_add_lead_note', { lead_id: id, note_id: randomUUID(), note });
  await rpc('admin_set_lead_status', { lead_id: id, seen: 'new', chosen: 'contacted' });
  return id;
}

const age = (table, email) =>
  backend.sql(
    `update ${table} set created_at = now() - interval '3 years' where email = $1`,
    email,
  );

test('the lead, its notes and its founding are exported and erased, though the account is kept', async () => {
  const email = uniqueEmail();
  const origin = from('podcast', 'episode 9');
  await addAssessment(backend.local, { email, origin });
  const id = await annotate(email, 'Prefers mornings');
  const company = await newCompany(() => backend.newAccount(email));
  await company.addMenu([dish({ name: 'Soup' })]);
  await company.director.client.auth.updateUser({ data: { origin } });

  expect(await heldOn(email)).toMatchObject({
    lead: { id, status: 'trial', origin, notes: [{ body: 'Prefers mornings' }] },
    companies: [{ id: company.id, origin, items: 1, staff: 0 }],
    accounts: [{ origin }],
  });

  await rpc('admin_erase_person', { address: email.toUpperCase() });
  expect(await heldOn(email)).toMatchObject({
    lead: null,
    companies: [],
    accounts: [{ only_director: true, origin: null }],
  });
  const left = await everything(backend);
  expect(JSON.stringify(left)).not.toMatch(new RegExp(`${id}|Prefers mornings`));
  expect(left.foundings).toEqual([]);
  expect((await workspaceOf(company.director)).items).toHaveLength(1);
});

test('an admin’s own export holds none of the leads that they were alerted to', async () => {
  const email = uniqueEmail();
  await backend.sql(
    `insert into outbox (kind, recipient, status, payload) values ('lead-alert', $1, 'error', '{"leads": ["Somebody"]}')`,
    email,
  );
  const { mail } = await heldOn(email);
  expect(mail).toHaveLength(1);
  expect(JSON.stringify(mail)).not.toContain('Somebody');
});

test('a lead forgets each form as it expires, and goes with the last', async () => {
  const email = uniqueEmail();
  await addSignUp(backend.local, { email, restaurant: 'Signed Up', origin: from('google') });
  await addAssessment(backend.local, { email, restaurant_name: 'Assessed', score: 40 });
  const id = await annotate(email, 'Expiring');

  await age('assessments', email);
  await deleteExpired();
  expect((await heldOn(email)).lead).toMatchObject({
    status: 'contacted',
    origin: from('google'),
    latest_restaurant: 'Signed Up',
    latest_score: null,
    notes: [{ body: 'Expiring' }],
  });
  expect(await rpc('admin_count_leads', { search: 'Assessed' })).toBe(0);

  await age('early_adopters', email);
  await deleteExpired();
  expect((await heldOn(email)).lead).toBeNull();
  expect(await backend.sql('select * from lead_notes where lead = $1', id)).toEqual([]);
});

test('two sweeps at once leave no lead of more than a batch of expired forms', async () => {
  await backend.sql(`
    insert into early_adopters (fullname, email, city, state, zip, role, restaurant, created_at)
    select 'Old', n || '@expired.test', '', '', '', '', '', now() - interval '3 years' from generate_series(1, 2100) n`);
  const count = () => rpc('admin_count_leads', { search: '@expired.test' });
  expect(await count()).toBe(2100);
  await Promise.all([deleteExpired(), deleteExpired()]);
  expect(await count()).toBe(0);
});

// The embedded database runs one transaction at a time, so only a server can hold one open.
const onServer = test.runIf(inject('postgres'));

/** Runs `second` until it waits for the transaction that `first` leaves open, then `last` in that. */
async function overlap(first, second, last) {
  const sql = postgres(backend.databaseUrl, { max: 1 });
  onTestFinished(() => sql.end());
  let waiting;
  await sql.begin(async (transaction) => {
    await first(transaction);
    waiting = second();
    await expect
      .poll(() =>
        backend.sql(
          `select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`,
        ),
      )
      .toHaveLength(1);
    await last?.(transaction);
  });
  await waiting;
}

const AFRESH = {
  lead: { status: 'new', origin: from('bing'), latest_score: 90, notes: [] },
  assessments: [{ scores: { overall: 90 } }],
  mail: [{ kind: 'report' }],
};

onServer('a form that is under way at an erasure is kept whole, as a new lead', async () => {
  const email = uniqueEmail();
  await addAssessment(backend.local, { email, origin: from('google') });
  await annotate(email, 'Before');
  const { lead, caps } = assessmentCall({ email, score: 90, origin: from('bing') });
  await overlap(
    (sql) => sql`select submit_assessment(${sql.json(lead)}, ${sql.json(caps)})`,
    () => rpc('admin_erase_person', { address: email }),
  );
  expect(await heldOn(email)).toMatchObject(AFRESH);
});

onServer('a form that arrives as its lead is deleted makes a new one', async () => {
  const email = uniqueEmail();
  await addAssessment(backend.local, { email, origin: from('google') });
  await annotate(email, 'Before');
  await overlap(
    async (sql) => {
      await sql`delete from outbox where recipient = ${email}`;
      await sql`delete from assessments where email = ${email}`;
      await sql`set constraints all immediate`;
    },
    () => addAssessment(backend.local, { email, score: 90, origin: from('bing') }),
  );
  expect(await heldOn(email)).toMatchObject(AFRESH);
});

onServer('an assessment and a sign-up from one address at one moment are both kept', async () => {
  const email = uniqueEmail();
  const { lead, caps } = assessmentCall({ email });
  await overlap(
    // An assessment holds its address's mail allowance by the time that it needs the lead.
    (sql) => sql`select private.take_mail_allowance(${caps.recipient_key})`,
    () => addSignUp(backend.local, { email }),
    (sql) => sql`select submit_assessment(${sql.json(lead)}, ${sql.json(caps)})`,
  );
  expect(await heldOn(email)).toMatchObject({ lead: { email }, assessments: [{}], signUps: [{}] });
});
