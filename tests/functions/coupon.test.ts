import { beforeAll, beforeEach, expect, test } from 'vitest';
import coupon from '../../netlify/functions/admin-coupon.ts';
import earlyAdopter from '../../netlify/functions/early-adopter.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import unsubscribe from '../../netlify/functions/unsubscribe.ts';
import { site } from '../../src/site.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { signUp } from '../support/forms.ts';

const backend = useBackend();
let admin;

const act = async (action) =>
  backend.call(coupon, {
    body: { action, code: 'EARLY<3' },
    headers: await backend.headersOf(admin),
  });
const couponsTo = (email) =>
  backend.smtp.mailTo(email).filter(({ subject }) => subject.includes('coupon'));

async function join(overrides) {
  const body = signUp(overrides);
  await backend.call(earlyAdopter, { body });
  return body.email;
}

beforeAll(async () => {
  admin = await backend.adminClient();
});

beforeEach(async () => {
  site.company.postalAddress = '1 Example Street, Testville';
  await backend.sql('delete from early_adopters');
});

test('with no postal address it previews, but sends nothing', async () => {
  site.company.postalAddress = '';
  const email = await join();
  expect((await (await act('preview')).json()).html).toContain('EARLY&lt;3');
  expect([(await act('test')).status, (await act('send')).status]).toEqual([409, 409]);
  await backend.sweepLater();
  expect(couponsTo(email)).toEqual([]);
});

test('a test goes to the admin alone, and a failed one says why', async () => {
  const email = await join();
  await act('test');
  expect(couponsTo(backend.local.admin.email)).toMatchObject([
    { subject: expect.stringMatching(/^\[Test\]/) },
  ]);
  expect(couponsTo(email)).toEqual([]);

  backend.smtp.refuseWith = 550;
  expect((await (await act('test')).json()).error).toContain('550 Not today');
});

test('each early adopter gets it once, however often it is sent', async () => {
  const emails = [await join(), await join({ role: 'Restaurant Employee' })];
  const answers = await Promise.all(
    [act('send'), act('send')].map(async (response) => (await response).json()),
  );
  expect(answers[0].queued + answers[1].queued).toBe(2);

  emails.push(await join());
  expect(await (await act('send')).json()).toEqual({ queued: 1 });
  await backend.sweepLater();
  expect(emails.map((email) => couponsTo(email).length)).toEqual([1, 1, 1]);
  expect(couponsTo(emails[0])[0].text).toMatch(/EARLY<3[^]*1 Example Street/);
});

test('unsubscribing takes a POST, can be repeated, and outlasts an erasure', async () => {
  const email = await join();
  await act('send');
  const header = (name) => couponsTo(email)[0].headerLines.find(({ key }) => key === name).line;
  expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  const query = new URL(header('list-unsubscribe').match(/<(.*)>/)[1]).search;

  expect((await backend.call(unsubscribe, { query })).headers.get('location')).toContain(
    `/unsubscribe${query}`,
  );
  expect(await backend.sql('select * from unsubscribes')).toEqual([]);
  const post = async (link) =>
    (await backend.call(unsubscribe, { query: link, body: 'List-Unsubscribe=One-Click' })).status;
  expect([await post(query), await post(query), await post(`?token=${'0'.repeat(64)}`)]).toEqual([
    200, 200, 400,
  ]);

  await admin.rpc('admin_erase_person', { address: email }).throwOnError();
  await join({ email: email.toUpperCase() });
  expect(await (await act('send')).json()).toEqual({ queued: 0 });

  await backend.call(submit, { body: submission({ restaurant: { email }, marketingOptIn: true }) });
  const { data } = await admin.rpc('admin_assessments', {
    search: email,
    mail_status: '',
    page_size: 10,
  });
  expect(data).toMatchObject([{ marketing_opt_in: false }]);
});
