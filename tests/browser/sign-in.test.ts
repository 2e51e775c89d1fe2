import { setTimeout } from 'node:timers/promises';
import { fillLogin, logInTo, runAdminScript } from '../support/admin.ts';
import { uniqueEmail } from '../support/assessment.ts';
import { DESKTOP, expect, expectAccessible, test } from '../support/browser.ts';
import { mailTo, waitForMail } from '../support/inbox.ts';

const adminLink = (page) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Admin', exact: true });

test('the login page has its messages', async ({ page, local, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  await page.goto('/admin/login');
  const forgot = page.getByRole('button', { name: 'Forgot password?' });
  await forgot.click();
  await expect(page.getByRole('status')).toHaveText(
    'Enter your email first, then click Forgot password.',
  );

  await fillLogin(page, { email: local.admin.email, password: 'not the password' });
  await expect(page.getByRole('alert')).toHaveText(
    'Login failed. Check your email/password or contact the site owner.',
  );
  await expect(page.getByText('Enter your email first')).toBeHidden();
  await page.route('**/auth/v1/recover*', (route) => route.abort());
  await forgot.click();
  await expect(page.getByRole('status')).toHaveText('Could not send reset email. Try again later.');
  await expectAccessible(page);
});

test('deep links, reload, Back, the navigation and Sign out all work', async ({
  openPage,
  local,
}) => {
  const page = await openPage({ viewport: DESKTOP });
  await logInTo(page, local, 'users?size=10');
  await expect(page).toHaveURL('/back-of-house/users?size=10');

  for (const tab of ['Assessments', 'Blog CMS', 'Mail', 'Coupon', 'Data requests']) {
    await page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name: tab }).click();
    await page.reload();
    await expect(page).toHaveTitle(`${tab} | MenuFluent`);
    await expect(page.getByText('Loading')).toHaveCount(0);
    await expectAccessible(page);
  }
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Coupon' })).toBeVisible();

  await page.goto('/admin/login');
  await expect(page).toHaveURL('/back-of-house/assessments');
  await page.goto('/faq');
  await expect(page.getByRole('link', { name: 'Admin Login' })).toBeHidden();
  await adminLink(page).click();
  await expect(page.getByRole('heading', { name: 'Assessments' })).toBeVisible();

  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page).toHaveURL('/');
  await expect(page.getByRole('link', { name: 'Admin Login' })).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test('two checks that both find the session gone turn the admin away once', async ({
  page,
  local,
}) => {
  await page.goto('/about');
  await page.evaluate(() => (sessionStorage.justSignedOut = Date.now()));
  // The second check starts as the first one ends, before the browser has left the page.
  await page.addInitScript(() => {
    const checkAgain = () =>
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    addEventListener('signinchange', checkAgain, { once: true });
  });
  await page.goto(`/${local.adminPath}/users`, { waitUntil: 'commit' });
  await expect(page).toHaveURL('/');
});

test('a reset link survives scanners, works once in another browser, and removal ends access', async ({
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  const email = uniqueEmail();
  await runAdminScript(local, 'add', email);
  await waitForMail(local, email);
  // Auth sends an address one mail a second.
  await setTimeout(1000);

  const asking = await openPage();
  await asking.goto('/admin/login');
  await asking.getByLabel('Email').fill(email);
  await asking.getByRole('button', { name: 'Forgot password?' }).click();
  await expect(asking.getByRole('status')).toHaveText(
    'Password reset email sent (if the account exists).',
  );
  await expect.poll(() => mailTo(local, email)).toHaveLength(2);
  const [link] = (await waitForMail(local, email)).html.match(/http[^"]+reset-password[^"]+/);
  await asking.goto(link, { waitUntil: 'networkidle' });
  await asking.reload({ waitUntil: 'networkidle' });

  async function setPassword(page, password) {
    await page.goto(link);
    await page.getByLabel('New password').fill(password);
    await page.getByRole('button', { name: 'Set Password' }).click();
  }
  const other = await openPage({ viewport: DESKTOP });
  await setPassword(other, 'short');
  await expect(other.getByLabel('New password')).toHaveAccessibleDescription(/Use at least 10/);
  await expectAccessible(other);
  await setPassword(other, 'my new long password');
  await other.getByRole('link', { name: 'Continue' }).click();
  await expect(other.getByRole('heading', { name: 'Assessments' })).toBeVisible();

  await setPassword(asking, 'somebody else’s password');
  await expect(asking.getByRole('alert')).toContainText('expired or was already used');
  await logInTo(asking, { ...local, admin: { email, password: 'my new long password' } }, 'users');

  await runAdminScript(local, 'remove', email);
  await other.getByRole('link', { name: 'Users' }).click();
  await expect(other.getByRole('heading', { name: 'No access' })).toBeVisible();
  await expect(adminLink(other)).toBeHidden();
  await expectAccessible(other);
});

test('the unsubscribe page acts only on its button, and owns up to a broken link', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/400/);
  await page.goto('/unsubscribe?token=cut-short');
  await page.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(page.getByRole('alert')).toContainText('This unsubscribe link is incomplete.');
  await expectAccessible(page);
});
