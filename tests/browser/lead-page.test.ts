import { randomUUID } from 'node:crypto';
import { exportCsv, logInTo, openAdmin } from '../support/admin.ts';
import { uniqueEmail } from '../support/assessment.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { call, dish, newCompany } from '../support/company.ts';
import { addAssessment, addSignUp, from } from '../support/leads.ts';
import { signedInClient } from '../support/supabase.ts';
import { accountsOn, button } from '../support/trainer.ts';

const bodyRows = (page) => page.locator('tbody tr');
const notes = (page) => page.getByRole('list', { name: 'Notes' }).getByRole('listitem');

test('a lead is found by its filters, followed to its company, and erased', async ({
  page,
  local,
}) => {
  const name = randomUUID();
  const newAccount = accountsOn(local);
  const accounts = [await newAccount()];
  const [{ email }] = accounts;
  const theirs = { email, restaurant_name: `=${name}`, marketing_opt_in: true };
  const origin = from('podcast', 'episode 9', '/faq');
  const first = await addAssessment(local, { ...theirs, origin, score: 40 });
  const company = await newCompany(() => accounts.pop() ?? newAccount(), { name });
  await company.addMenu([dish({ name: 'Secret soup' })]);
  await company.hire('employee', { firstName: 'Secret' });
  await addSignUp(local, { email, restaurant: name });
  await addAssessment(local, { ...theirs, retake_token: first.report_token, score: 72 });
  await addAssessment(local, { restaurant_name: `Other ${name}`, score: 72 });

  await openAdmin(page, local, `leads?q=${name}`);
  await expect(bodyRows(page)).toHaveText([/Other.*New72.0not recorded/, /Trial72.0podcast/]);
  await expectAccessible(page);
  await page.getByLabel('Source').selectOption('not recorded');
  await expect(bodyRows(page)).toHaveText([/Other/]);
  await page.getByLabel('Source').selectOption('podcast');
  await page.getByLabel('Score').selectOption('70 to 84.9');
  expect((await exportCsv(page)).rows).toMatchObject([
    { Restaurant: `'=${name}`, 'Latest Score': '72', Status: 'trial', 'Landing Page': '/faq' },
  ]);
  const filtered = page.url();
  await bodyRows(page).getByRole('link').click();
  await page.reload();
  const { pathname, searchParams } = new URL(page.url());
  const address = `${pathname}?lead=${searchParams.get('lead')}`;
  await page.getByRole('link', { name: 'Back to the list' }).click();
  await expect(page).toHaveURL(filtered);
  await expect(bodyRows(page)).toHaveText([/podcast/]);

  const tabs = page.getByRole('navigation', { name: 'Admin' });
  for (const [tab, link] of [
    ['Companies', 'Open lead'],
    ['Users', 'Test Owner'],
  ]) {
    await tabs.getByRole('link', { name: tab }).click();
    await page.getByLabel('Search').fill(name);
    await expect(bodyRows(page)).toHaveText([new RegExp(name)]);
    await expect(page.getByRole('link', { name: link })).toHaveAttribute('href', address);
  }
  await tabs.getByRole('link', { name: 'Assessments' }).click();
  await page.getByLabel('Search').fill(name);
  await page.getByLabel('Lead status').selectOption('Trial');
  await page.getByLabel('Score', { exact: true }).selectOption('Under 50');
  await expect(bodyRows(page)).toHaveText([/Trial from podcast.*40.0/]);
  await page.getByRole('link', { name: 'Test Owner' }).click();

  await expect(page.getByRole('article')).toHaveText([
    /Menu imported1 itemStaff joined1 personLast activity/,
    /Retake.*72.0.*Marketing opt-inYes/,
    /40.0.*SourcepodcastCampaignepisode 9Landing page\/faq/,
  ]);
  await expect(page.getByRole('main')).not.toContainText('Secret');
  await expect(page.getByRole('list', { name: 'Mail' })).toContainText('Sign-up confirmation');
  await page.getByText('Answers', { exact: true }).first().click();
  await expect(page.getByText('A wine pairing, Dessert').first()).toBeVisible();
  await page.getByLabel('New note').fill('Call on Monday');
  await button(page, 'Add note').click();
  await expect(notes(page)).toHaveCount(1);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Export or erase this person' }).click();
  await expect(page.getByRole('main')).toContainText(/source: 1Notes: 1.*Companies started: 1/);
  await button(page, 'Erase everything').click();
  await button(page, 'Erase').click();
  await expect(page.getByRole('main')).toContainText(/source: 0Notes: 0.*Companies started: 0/);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'This lead is not here' })).toBeVisible();
});

test('a note survives a lost reply and a reload, and a status does not overwrite another admin’s', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  const email = uniqueEmail();
  await addSignUp(local, { email });
  const other = { client: await signedInClient(local, local.admin) };
  const [{ id }] = await call(other, 'admin_leads', { search: email, page_size: 1 });
  await logInTo(page, local, `leads?lead=${id}`);
  const field = page.getByLabel('New note');

  await button(page, 'Add note').click();
  await expect(field).toHaveAccessibleDescription('Please write a note.');
  await page.route('**/rpc/admin_add_lead_note', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await field.fill('<b>Keen</b>');
  await button(page, 'Add note').click();
  await expect(page.getByText('We couldn’t confirm that the note was saved.')).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect(field).toHaveValue('<b>Keen</b>');
  await button(page, 'Add note').click();
  await expect(field).toHaveValue('');

  await page.route('**/rpc/admin_set_lead_status', async (route) => {
    await call(other, 'admin_set_lead_status', { lead_id: id, seen: 'new', chosen: 'won' });
    await route.continue();
  });
  await button(page, 'Contacted').click();
  await expect(page.getByText('changed to Won while you had this page open')).toBeVisible();
  await expect(page.getByRole('button', { pressed: true })).toHaveText('Won');
  await button(page, 'Lost').click();
  await expect(page.getByText('Saved as Lost.')).toBeVisible();

  await page.reload();
  await expect(page.getByRole('button', { pressed: true })).toHaveText('Lost');
  await expect(notes(page)).toContainText([`<b>Keen</b>${local.admin.email}`]);
  await expect(notes(page)).toHaveCount(1);
  await button(page, 'Delete').click();
  await button(page, 'Delete note').click();
  await expect(notes(page)).toHaveCount(0);
});
