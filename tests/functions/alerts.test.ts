import { randomUUID } from 'node:crypto';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import earlyAdopter from '../../netlify/functions/early-adopter.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import sweep from '../../netlify/functions/sweep.ts';
import { alertTiming } from '../../src/domain/admin/alerts.ts';
import { site } from '../../src/site.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { newCompany } from '../support/company.ts';
import { signUp } from '../support/forms.ts';

const backend = useBackend();
let owner;

async function newAdmin(chosen) {
  const { email, client } = await backend.newAccount();
  await backend.sql('insert into admins select id from auth.users where email = $1', email);
  if (chosen) await client.rpc('admin_choose_alerts', { chosen }).throwOnError();
  return { email, client, mail: () => backend.smtp.mailTo(email) };
}

/** A lead that no function waits on, as if it came `ago`. */
async function leadFrom(ago, restaurant = 'Test Bistro') {
  const email = `lead-${randomUUID()}@example.test`;
  await backend.sql(
    `insert into early_adopters (fullname, email, city, state, zip, role, restaurant)
     values ('A Tester', $1, 'Boston', 'MA', '02138', 'Restaurant Owner', $2)`,
    email,
    restaurant,
  );
  await backend.sql(
    `update lead_alerts set created_at = now() - $2::text::interval
     where lead = (select id from leads where email = $1)`,
    email,
    ago,
  );
  return email;
}

const subjects = (admin) => admin.mail().map(({ subject }) => subject);

beforeAll(async () => {
  owner = await backend.adminClient();
});
beforeEach(() => backend.sql('delete from alert_choices'));

test('a burst of forms is one mail, with no sweep, and only for an admin who asked for each lead', async () => {
  const [each, digest, none, undecided] = [
    await newAdmin('each'),
    await newAdmin('digest'),
    await newAdmin('none'),
    await newAdmin(),
  ];
  const repeated = submission();
  await Promise.all([
    ...[repeated, repeated, submission(), submission()].map((body) =>
      backend.call(submit, { body }),
    ),
    backend.call(earlyAdopter, {
      body: signUp({ email: repeated.restaurant.email.toUpperCase() }),
    }),
    backend.call(earlyAdopter, { body: signUp() }),
  ]);

  expect(subjects(each)).toEqual(['4 new leads']);
  expect(each.mail()[0].text).toContain('Scored 66.7 in the assessment');
  expect(each.mail()[0].text).toContain('Joined as an Early Adopter');
  expect([digest, none, undecided].flatMap(subjects)).toEqual([]);
  expect((await undecided.client.rpc('admin_alert_choice')).data).toBeNull();
  expect((await digest.client.rpc('admin_alert_choice')).data).toBe('digest');
});

test('one lead’s mail names it, keeps its text as text, links to its page and can be answered', async () => {
  const admin = await newAdmin('each');
  const name = 'Phở <a href="https://example.test">Đức’s</a>';
  const email = await leadFrom('1 minute', name);
  const [{ id }] = await backend.sql(
    `update leads set origin = '{"source":"newsletter","campaign":"spring","page":"/blog"}'
     where email = $1 returning id`,
    email,
  );
  await Promise.all([sweep(), sweep()]);

  expect(subjects(admin)).toEqual([`New lead: ${name}`]);
  const [{ html, text, replyTo }] = admin.mail();
  expect(html).not.toContain('<a href="https://example.test"');
  expect(html).toContain(`${backend.netlify.url}/the-pass/leads?lead=${id}`);
  expect(text).toContain('Source: newsletter · Campaign: spring · First page: /blog');
  expect(replyTo.value).toEqual([{ name: 'A Tester', address: email }]);
});

test('a founder who sent no form is told of at the next sweep', async () => {
  const admin = await newAdmin('each');
  const { director } = await newCompany(backend.newAccount);
  await backend.sql(`update lead_alerts set created_at = now() - interval '1 minute'`);
  await sweep();

  expect(subjects(admin)).toEqual(['New lead: Test Bistro']);
  const [{ text, replyTo }] = admin.mail();
  expect(text).toContain(
    `Director Test Bistro · ${director.email}\nStarted a company in the trainer`,
  );
  expect(replyTo.value).toEqual([{ name: 'Director Test Bistro', address: director.email }]);
});

test('a burst is gathered until it pauses or has gone on too long, and its mail lists twenty', async () => {
  const admin = await newAdmin('each');
  for (let count = 0; count < 22; count++) await leadFrom('1 minute');
  await leadFrom('-1 minute');
  await sweep();
  expect(subjects(admin)).toEqual([]);

  await leadFrom(`${alertTiming.longestBurstMinutes} minutes`);
  await sweep();
  expect(subjects(admin)).toEqual(['24 new leads']);
  expect(admin.mail()[0].text.match(/leads\?lead=/g)).toHaveLength(20);
  expect(admin.mail()[0].text).toContain('And 4 more.');
});

test('a steady drip slows to one mail a quarter of an hour, and loses no lead', async () => {
  const admin = await newAdmin('each');
  for (let count = 0; count < 8; count++) {
    await leadFrom('1 minute');
    await sweep();
  }
  expect(admin.mail()).toHaveLength(5);

  await backend.sql(`update outbox set created_at = created_at - interval '15 minutes'`);
  await sweep();
  expect(subjects(admin).slice(5)).toEqual(['3 new leads']);
});

test('the digest goes once, when the site’s morning has passed since a lead came', async () => {
  const admin = await newAdmin('digest');
  const [{ since }] = await backend.sql(
    `select min(now() - morning)::text as since
     from generate_series(-1, 1) day,
     lateral (select ((now() at time zone $1)::date - day + time '08:00') at time zone $1) at (morning)
     where morning <= now()`,
    site.timeZone,
  );
  await leadFrom(since);
  await sweep();
  expect(subjects(admin)).toEqual([]);

  await leadFrom(since);
  await backend.sql(
    `update lead_alerts set created_at = created_at - interval '1 minute' where mail_id is null`,
  );
  await Promise.all([sweep(), sweep()]);
  await leadFrom('0');
  await sweep();
  expect(subjects(admin)).toEqual(['Daily digest: 2 new leads']);
});

test('an alert outlasts a mail outage, without a lead who was erased meanwhile', async () => {
  const admin = await newAdmin('each');
  const erased = await leadFrom('1 minute', 'Erased Diner');
  await leadFrom('1 minute', 'Kept Diner');
  backend.smtp.refuseWith = 451;
  await sweep();
  const unsent = () =>
    backend.sql(`select payload::text from outbox where recipient = $1`, admin.email);
  expect((await unsent())[0].payload).toContain(erased);

  await owner.rpc('admin_erase_person', { address: erased }).throwOnError();
  expect((await unsent())[0].payload).not.toContain(erased);
  backend.smtp.refuseWith = undefined;
  await backend.sweepLater();
  expect(subjects(admin)).toEqual(['New lead: Kept Diner']);
});

test('nothing more reaches an admin who is removed, or who turns alerts off', async () => {
  const [removed, quiet] = [await newAdmin('each'), await newAdmin('digest')];
  await leadFrom('1 minute');
  backend.smtp.refuseWith = 451;
  await backend.sql(
    `update lead_alerts set created_at = now() where admin = (select id from auth.users where email = $1)`,
    quiet.email,
  );
  await sweep();
  await leadFrom('2 days');

  await backend.sql('select revoke_admin($1)', removed.email);
  await quiet.client.rpc('admin_choose_alerts', { chosen: 'none' }).throwOnError();
  await quiet.client.rpc('admin_choose_alerts', { chosen: 'each' }).throwOnError();
  backend.smtp.refuseWith = undefined;
  await backend.sweepLater();
  expect([removed, quiet].flatMap(subjects)).toEqual([]);
});
