import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { MAX_NOTE_LENGTH, MAX_NOTES } from '../../src/domain/leads/note.ts';
import { LEAD_STATUSES } from '../../src/domain/leads/status.ts';
import { uniqueEmail } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { call, dish, newCompany } from '../support/company.ts';
import { addAnswers } from '../support/history.ts';
import { addAssessment, addSignUp, from } from '../support/leads.ts';

const backend = useBackend();
let rpc;

beforeAll(async () => {
  const admin = { client: await backend.adminClient() };
  rpc = (name, values) => call(admin, name, values);
});

/** Its first account has this address, and its staff have their own. */
function found(email, name) {
  const addresses = [email];
  return newCompany(() => backend.newAccount(addresses.pop()), { name });
}

async function newLead(email = uniqueEmail(), details = {}) {
  const assessment = await addAssessment(backend.local, { email, ...details });
  const [{ id }] = await rpc('admin_leads', { search: email, page_size: 1 });
  return {
    id,
    email,
    assessment,
    page: () => rpc('admin_lead', { lead_id: id }),
    move: (seen, chosen) => rpc('admin_set_lead_status', { lead_id: id, seen, chosen }),
    note: (note, noteId = randomUUID()) =>
      rpc('admin_add_lead_note', { lead_id: id, note_id: noteId, note }),
    found: (name) => found(email, name),
  };
}

test('a page has the address’s assessments, sign-up and mail, and nobody else’s', async () => {
  const lead = await newLead(uniqueEmail(), { origin: from('google', 'spring', '/faq') });
  const { email, assessment } = lead;
  await newLead(`x${email}`);
  await addSignUp(backend.local, { email, origin: from('direct') });
  await addAssessment(backend.local, {
    email: email.toUpperCase(),
    retake_token: assessment.report_token,
  });
  await backend.sql(
    `insert into outbox (kind, recipient, status) values ('retake', $1, 'sent'), ('lead-alert', $1, 'sent')`,
    email,
  );
  await addAssessment(backend.local, { email });

  const page = await lead.page();
  expect(page).toMatchObject({
    origin: from('google', 'spring', '/faq'),
    sign_up: { zip: '02138', origin: from('direct') },
    assessment_count: 3,
    mail_count: 5,
  });
  expect(page.mail.map(({ kind, state }) => `${kind} ${state}`)).toEqual([
    'report held',
    'retake sent',
    'report pending',
    'welcome pending',
    'report pending',
  ]);
  const theirs = { search: '', mail_status: '', page_size: 10, of_address: email };
  expect((await rpc('admin_assessments', theirs)).map((row) => row.retake_of)).toEqual([
    null,
    assessment.id,
    null,
  ]);
});

test('a status changes only from the one that the admin saw', async () => {
  const lead = await newLead();
  expect(await lead.move('new', 'won')).toBe('won');
  expect(await lead.move('new', 'won')).toBe('won');
  expect(await lead.move('new', 'contacted')).toBe('won');
  await expect(lead.move('won', 'maybe')).rejects.toThrow('check constraint');
  await addAssessment(backend.local, { email: lead.email });
  expect((await lead.page()).status).toBe('won');
});

test('notes keep their author, and a repeat adds none', async () => {
  const lead = await newLead();
  const other = await backend.newAccount();
  await backend.sql('insert into admins select id from auth.users where email = $1', other.email);
  const id = randomUUID();
  await Promise.all([lead.note('Called.', id), lead.note('Called.', id)]);
  await call(other, 'admin_add_lead_note', {
    lead_id: lead.id,
    note_id: randomUUID(),
    note: '<b>',
  });
  expect((await lead.page()).notes).toMatchObject([
    { body: '<b>', author: other.email },
    { body: 'Called.', author: backend.local.admin.email },
  ]);

  await rpc('admin_delete_lead_note', { note_id: id });
  await backend.sql('delete from auth.users where email = $1', other.email);
  expect((await lead.page()).notes).toMatchObject([{ body: '<b>', author: null }]);
});

test('notes have the limits that the form states', async () => {
  const lead = await newLead();
  for (const refused of [' ', '🍷'.repeat(MAX_NOTE_LENGTH + 1)])
    await expect(lead.note(refused)).rejects.toThrow('check constraint');
  await backend.sql(
    `insert into lead_notes (id, lead, body) select gen_random_uuid(), $1, 'Old' from generate_series(2, $2::integer)`,
    lead.id,
    MAX_NOTES,
  );
  const last = ['🍷'.repeat(MAX_NOTE_LENGTH), randomUUID()];
  expect([await lead.note(...last), await lead.note(...last), await lead.note('More')]).toEqual([
    'saved',
    'saved',
    'full',
  ]);
});

test('an erased lead has no page, and takes no status or note', async () => {
  const lead = await newLead();
  await rpc('admin_erase_person', { address: lead.email });
  expect([await lead.page(), await lead.move('new', 'won'), await lead.note('Late')]).toEqual([
    null,
    null,
    'gone',
  ]);
});

test('making a company starts a trial, and undoes neither won nor lost', async () => {
  const after = [];
  for (const status of LEAD_STATUSES) {
    const lead = await newLead();
    await lead.move('new', status);
    await lead.found();
    after.push((await lead.page()).status);
  }
  expect(after).toEqual(['trial', 'trial', 'trial', 'won', 'lost']);
});

test('a founder who sends a form later stays on trial, and their staff do not', async () => {
  const email = uniqueEmail();
  const company = await found(email);
  const server = await company.hire();
  expect(await (await newLead(email.toUpperCase())).page()).toMatchObject({
    status: 'trial',
    companies: [{ id: company.id }],
  });
  expect(await (await newLead(server.email)).page()).toMatchObject({
    status: 'new',
    companies: [],
  });
});

test('a company shows as counts alone, until it is deleted', async () => {
  const lead = await newLead(uniqueEmail(), { origin: from('google') });
  const company = await lead.found('Counted');
  expect((await lead.page()).companies).toMatchObject([{ items: 0, staff: 0 }]);
  expect(await rpc('admin_companies', { search: 'Counted', page_size: 9 })).toMatchObject([
    { lead_id: lead.id },
  ]);

  await company.addMenu([dish({ name: 'Soup' }), dish({ name: 'Salad' })]);
  const server = await company.hire();
  await call(await company.hire(), 'leave_company');
  await backend.sql(`update members set last_seen_at = '2026-01-01T12:00Z'`);
  expect((await lead.page()).companies).toEqual([
    {
      id: company.id,
      name: 'Counted',
      created_at: expect.any(String),
      origin: from('google'),
      items: 2,
      staff: 1,
      last_active_at: expect.stringMatching(/^2026-01-01/),
    },
  ]);
  await call(server, 'workspace');
  const [{ last_active_at }] = (await lead.page()).companies;
  expect(Date.now() - Date.parse(last_active_at)).toBeLessThan(10 * 60_000);

  // More than one batch, and an account that outlasts its company.
  await addAnswers(backend, server, company.restaurant, 6000);
  await backend.sql('insert into admins select id from auth.users where email = $1', lead.email);
  await call(company.director, 'delete_company', { name: 'Counted' });
  expect(await backend.sql('select 1 from companies where id = $1', company.id)).toHaveLength(1);
  expect((await lead.page()).companies).toEqual([]);
});
