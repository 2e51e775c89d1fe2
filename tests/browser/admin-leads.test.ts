import { randomUUID } from 'node:crypto';
import { exportCsv, openAdmin } from '../support/admin.ts';
import { storeAssessment, uniqueEmail } from '../support/assessment.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { signUp } from '../support/forms.ts';
import { serverClient } from '../support/supabase.ts';

const bodyRows = (page) => page.locator('tbody tr');

test('1,001 sign-ups with one timestamp are paged, searched and all exported', async ({
  page,
  local,
}) => {
  const restaurant = randomUUID();
  const today = new Date().toISOString().slice(0, 10);
  const rows = Array.from({ length: 1001 }, (_, index) =>
    signUp({
      restaurant,
      fullname: `Céleri #${index}.`,
      created_at: `${today}T00:00:00.123456Z`,
    }),
  );
  await serverClient(local).from('early_adopters').insert(rows).throwOnError();
  const pageLengths = [];
  page.on('response', async (response) => {
    if (response.url().endsWith('/admin_early_adopters'))
      pageLengths.push((await response.json().catch(() => [])).length);
  });

  await openAdmin(page, local, `users?q=${restaurant}`);
  await expect(page.getByText('Page 1 of 21, 1,001 in all')).toBeVisible();
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(page.getByText('Page 2 of 21')).toBeVisible();
  await page.getByLabel('Rows per page').selectOption('10');
  await expect(page.getByText('Page 1 of 101')).toBeVisible();
  await expect(bodyRows(page)).toHaveCount(10);
  expect(Math.max(...pageLengths)).toBe(50);

  const csv = await exportCsv(page);
  expect(csv.text).toMatch(
    /^\ufeffUser Name,Email,Role,Restaurant,City,State,Zip Code,Signed Up,Status,Source\r\n/,
  );
  expect(csv.rows.map((row) => row['User Name']).sort()).toEqual(
    rows.map((row) => row.fullname).sort(),
  );
  expect(csv.rows[0]).toMatchObject({
    'Zip Code': '="02138"',
    'Signed Up': `${today}T00:00:00.123Z`,
    Status: 'new',
    Source: 'not recorded',
  });

  await page.getByLabel('Search').fill(' céleri #1000. ');
  await expect(bodyRows(page)).toHaveText([/Céleri #1000/]);
  await page.getByLabel('Search').fill('nobody at all');
  await expect(bodyRows(page)).toHaveText(['No users found']);
});

test('a lead can be exported as text, read, opened and erased', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  const email = uniqueEmail();
  const { id, reportUrl } = await storeAssessment(local.siteUrl, {
    origin: { source: 'google', campaign: 'spring', page: '/' },
    restaurant: { name: '=1+1', contactName: '@Bar, "Joe"', email },
  });
  await openAdmin(page, local, `assessments?q=${email}`);

  // As entries, since the columns' order is a promise.
  expect((await exportCsv(page)).rows.map(Object.entries)).toEqual([
    Object.entries({
      ID: id,
      Restaurant: "'=1+1",
      'Contact Name': `'@Bar, "Joe"`,
      Location: 'Austin, TX',
      Email: email,
      'Marketing Opt-In': 'No',
      Overall: '66.7',
      'Email Status': 'sent',
      'Created At': expect.stringMatching(/^\d{4}-.*Z$/),
      'Menu Fluency': '60',
      'Training & Onboarding': '75',
      'Service Consistency': '81',
      'Upselling & Pairing': '40',
      'Menu Updates': '63',
      'Guest Feedback': '81',
      Status: 'new',
      Source: 'google',
      Campaign: 'spring',
    }),
  ]);

  await page.evaluate(() => sessionStorage.setItem('assessmentDraft', '{}'));
  await page.getByRole('link', { name: 'Open Report' }).click();
  await expect(page.getByRole('button', { name: 'Best-Case' })).toBeVisible();
  expect(
    await page.evaluate(() => [
      JSON.parse(sessionStorage.reportState).id,
      sessionStorage.assessmentDraft,
    ]),
  ).toEqual([id, undefined]);
  await page.goBack();

  await page.getByRole('button', { name: 'Details' }).click();
  await expect(page.getByRole('dialog')).toContainText('routinely suggest?A wine pairing, Dessert');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Export or erase this person' }).click();
  await expect(page.getByText('Assessments: 1')).toBeVisible();
  await page.getByRole('button', { name: 'Erase everything' }).click();
  await page.getByRole('button', { name: 'Erase', exact: true }).click();
  await expect(page.getByText('Nothing is held on this address.')).toBeVisible();
  await page.goto(reportUrl);
  await expect(page.getByText('No report data.')).toBeVisible();
});

test('an admin records a request to stop marketing, and the lead stays', async ({
  page,
  local,
}) => {
  const email = uniqueEmail();
  await storeAssessment(local.siteUrl, { restaurant: { email }, marketingOptIn: true });
  await openAdmin(page, local, `assessments?q=${email}`);
  expect((await exportCsv(page)).rows).toMatchObject([{ 'Marketing Opt-In': 'Yes' }]);

  await page.getByRole('button', { name: 'Details' }).click();
  await page.getByRole('link', { name: 'Export or erase this person' }).click();
  await page.getByRole('button', { name: 'Stop marketing' }).click();
  await page.getByRole('button', { name: 'Unsubscribe', exact: true }).click();
  await expect(page.getByText('It has unsubscribed.')).toBeVisible();
  await expectAccessible(page);

  await page.goBack();
  expect((await exportCsv(page)).rows).toMatchObject([{ 'Marketing Opt-In': 'No' }]);
});

async function addUsers(local, ...names) {
  const restaurant = randomUUID();
  const rows = names.map((name) => signUp({ restaurant, fullname: `${name} ${restaurant}` }));
  await serverClient(local).from('early_adopters').insert(rows).throwOnError();
  return restaurant;
}

/** Stops the clock, so that the pause after typing lasts until the test lets it end. */
async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 10_000);
}

test('an export follows the search as it stands at the click', async ({ page, local }) => {
  const restaurant = await addUsers(local, 'Ann', 'Bob');
  const email = uniqueEmail();
  await storeAssessment(local.siteUrl, { restaurant: { email } });
  await storeAssessment(local.siteUrl);
  await openAdmin(page, local, `users?q=${restaurant}`);
  await expect(bodyRows(page)).toHaveCount(2);
  await stopClock(page);

  await page.getByLabel('Search').fill(`Bob ${restaurant}`);
  expect((await exportCsv(page)).rows).toMatchObject([{ 'User Name': `Bob ${restaurant}` }]);
  await page.getByRole('link', { name: 'Assessments' }).click();
  await page.getByLabel('Search').fill(email);
  expect((await exportCsv(page)).rows).toMatchObject([{ Email: email }]);
});

test('Back and Forward just after typing keep each search with its own rows', async ({
  page,
  local,
}) => {
  const restaurant = await addUsers(local, 'Ann', '%41');
  const search = page.getByLabel('Search');
  await openAdmin(page, local, `users?q=${restaurant}`);
  await page.getByLabel('Rows per page').selectOption('10');
  await stopClock(page);
  await search.fill(`%41 ${restaurant}`);
  await page.goBack();
  await page.clock.resume();
  await expect(search).toHaveValue(restaurant);
  await expect(bodyRows(page)).toHaveCount(2);

  await page.goForward();
  await expect(search).toHaveValue(`%41 ${restaurant}`);
  await expect(bodyRows(page)).toHaveText([/%41/]);

  await search.press('Home');
  await search.pressSequentially('a b ');
  await expect(search).toHaveValue(`a b %41 ${restaurant}`);
});

test('a list that fails to load says so, and is not shown as empty', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await page.route('**/rpc/admin_assessments', (route) => route.abort());
  await openAdmin(page, local, 'assessments');
  await expect(bodyRows(page)).toContainText(['We couldn’t load the assessments.']);
  await page.getByRole('button', { name: 'Export CSV' }).click();
  await expect(page.getByText('The export stopped, so no file was saved.')).toBeVisible();

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('We couldn’t load')).toHaveCount(0);
});

test('the coupon can be previewed', async ({ page, local }) => {
  await openAdmin(page, local, 'coupon');
  await page.getByLabel('Coupon code').fill('EARLY3');
  await page.getByRole('button', { name: 'Preview' }).click();
  await expect(page.frameLocator('iframe').getByText('EARLY3')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Send to/ })).toBeDisabled();
});
