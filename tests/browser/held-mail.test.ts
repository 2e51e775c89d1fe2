import { randomUUID } from 'node:crypto';
import { openAdmin } from '../support/admin.ts';
import {
  fillAssessment,
  postJson,
  storeAssessment,
  submitButton,
  uniqueEmail,
} from '../support/assessment.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { contactMessage, signUp } from '../support/forms.ts';
import { mailTo, waitForMail } from '../support/inbox.ts';
import { serverClient, signedInClient } from '../support/supabase.ts';

const HELD = /daily limit of three forms, so we will send .* by about \w+day,? (at )?\d+:\d\d/;

async function addressAfter(local, assessments) {
  const email = uniqueEmail();
  for (let count = 0; count < assessments; count++)
    await storeAssessment(local.siteUrl, { restaurant: { email } });
  return email;
}

test('a fourth report’s page says that its email is waiting', async ({ page, local }) => {
  const email = await addressAfter(local, 3);
  await page.goto('/assessment');
  await fillAssessment(page, { restaurant: { email } });
  await submitButton(page).click();
  await expect(page.getByText(HELD)).toBeVisible();
  await page.reload();
  await expect(page.getByText(HELD)).toBeVisible();
  await expectAccessible(page);
});

test.for(['/earlyadopter', '/'])('a sign-up at %s says so too', async (path, { page, local }) => {
  const { role, state, ...texts } = signUp({ email: await addressAfter(local, 3) });
  await page.goto(path);
  if (path === '/') await page.getByRole('link', { name: 'Reserve 3 free months' }).click();
  const form = page.getByRole('form', { name: 'Early Adopter sign-up' });
  await form.getByLabel(role).check();
  await form.getByLabel('State').selectOption(state);
  for (const name of Object.keys(texts)) await form.locator(`[name=${name}]`).fill(texts[name]);
  await form.getByRole('button', { name: 'Sign Up' }).click();
  await expect(page.getByText(HELD)).toContainText('Each address gets one coupon.');
});

test('an admin sees held and replaced mail, and can send either', async ({ page, local }) => {
  const email = await addressAfter(local, 5);
  await openAdmin(page, local, 'mail');
  const rows = page.getByRole('row').filter({ hasText: email });
  await expect(rows).toHaveText([/held.*daily limit.*Due/, /replaced.*took its place/]);
  await expectAccessible(page);
  await rows.first().getByRole('button', { name: 'Send now' }).click();
  await expect(page.getByText('The email was sent.')).toBeVisible();
  await expect(rows).toHaveText([/replaced/]);

  await page.goto(`/${local.adminPath}/assessments?q=${email}&status=error`);
  await page.getByRole('button', { name: 'Details' }).click();
  await expect(page.getByRole('dialog')).toContainText('took its place');
  await page.getByRole('button', { name: 'Resend email' }).click();
  await expect(page.getByText('The email was sent.')).toBeVisible();
  await expect.poll(() => mailTo(local, email)).toHaveLength(5);
});

test('mail that the server refuses raises a warning, shows why, and can be given up', async ({
  page,
  local,
}) => {
  const form = contactMessage();
  const caps = { ip_key: form.email, per_hour: 1 };
  await serverClient(local)
    .rpc('queue_contact_message', { form, caps, team_address: 'team@bad..test' })
    .throwOnError();
  const admin = await signedInClient(local, local.admin);
  await expect
    .poll(async () => (await admin.rpc('admin_count_stuck_mail')).data)
    .toBeGreaterThan(0);

  await openAdmin(page, local, 'assessments');
  await page.getByRole('link', { name: 'See why and resend' }).click();
  const row = page.getByRole('row').filter({ hasText: form.email });
  await expect(row).toContainText(/501.*recipient/);
  await row.getByRole('button', { name: 'Resend' }).click();
  await expect(page.getByRole('alert')).toContainText('It has not gone out yet.');
  await row.getByRole('button', { name: 'Dismiss' }).click();
  await page.getByRole('button', { name: 'Give up' }).click();
  await expect(row).toHaveCount(0);
});

test('someone who unsubscribed confirms their coupon from the mail', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/400/);
  const body = signUp();
  const admin = await signedInClient(local, local.admin);
  await admin.rpc('admin_unsubscribe', { address: body.email }).throwOnError();
  await postJson(`${local.siteUrl}/api/earlyAdopter`, body);
  const confirm = page.getByRole('button', { name: 'Confirm' });

  await page.goto(`/earlyadopter/confirm?token=${randomUUID()}`);
  await confirm.click();
  await expect(page.getByRole('alert')).toContainText('no longer works');

  await page.goto((await waitForMail(local, body.email)).text.match(/http\S+/)[0]);
  await confirm.click();
  await expect(page.getByRole('status')).toContainText('We will email you a coupon');
});
