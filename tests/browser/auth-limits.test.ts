// What hosted Auth and a phone do that the embedded Supabase and a desk do not.
import { devices } from 'playwright';
import { fillLogin, openAdmin, runAdminScript } from '../support/admin.ts';
import { expect, expectAccessible, hydrated, test } from '../support/browser.ts';
import { newCompany } from '../support/company.ts';
import { mailTo, waitForMail } from '../support/inbox.ts';
import {
  accountsOn,
  button,
  confirmationLink,
  heading,
  link,
  newAddress,
  NO_ADMIN,
  PASSWORD,
  signIn,
} from '../support/trainer.ts';

const FAILED = /Failed to load resource/;
const answer = (status, body) => (route) =>
  route.fulfill({ status, headers: { 'Access-Control-Allow-Origin': '*' }, ...body });
const busy = answer(429, { json: { error_code: 'over_request_rate_limit', msg: 'Busy' } });

async function signUpAt(page, path, email) {
  await page.goto(path);
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('I am 16 or older').check();
  await button(page, 'Create account').click();
  await expect(page.getByText('Check your inbox.')).toBeVisible();
}

async function choosePassword(page, address) {
  await page.goto(String(address));
  await hydrated(page);
  await page.getByLabel('New password').fill(PASSWORD);
  await button(page, 'Set Password').click();
}

async function joinPath(local, name) {
  return `/app/join/${await (await newCompany(accountsOn(local), { name })).joinCode()}`;
}

test('the newest invitation wins, whichever browser opens the mail', async ({
  openPage,
  local,
}) => {
  const [first, second] = [await joinPath(local, 'First'), await joinPath(local, 'Second')];
  const [one, two] = [await openPage(), await openPage()];
  async function signUpTwice(secondPath) {
    const email = newAddress();
    await signUpAt(one, first, email);
    // Auth sends one address no two mails within a second.
    await one.waitForTimeout(1100);
    await signUpAt(two, secondPath, email);
    await expect.poll(() => mailTo(local, email)).toHaveLength(2);
    return email;
  }

  const owner = await openPage();
  await choosePassword(owner, await confirmationLink(local, await signUpTwice('/app/sign-up')));
  await expect(heading(owner, 'Set up your restaurant')).toBeVisible();

  // This browser still remembers the first code.
  const email = await signUpTwice(second);
  await choosePassword(one, await confirmationLink(local, email));
  await expect(heading(one, 'Join Second')).toBeVisible();

  const installed = await openPage();
  await installed.goto('/app');
  await fillLogin(installed, { email, password: PASSWORD });
  await expect(heading(installed, 'Join Second')).toBeVisible();
});

test('a code scanned after the mail was sent wins over the mail’s', async ({ page, local }) => {
  const email = newAddress();
  await signUpAt(page, await joinPath(local, 'First'), email);
  await page.goto(await joinPath(local, 'Second'));
  await expect(button(page, 'Create account')).toBeVisible();
  await choosePassword(page, await confirmationLink(local, email));
  await expect(heading(page, 'Join Second')).toBeVisible();
});

test('setting a password waits its turn, outlasts a reload, and spends the link once', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED);
  const email = newAddress().replace('@', '+floor@');
  await signUpAt(page, '/app/sign-up', email);
  const address = await confirmationLink(local, email);
  let verifications = 0;
  page.on('request', (request) => (verifications += Number(request.url().endsWith('/verify'))));

  await page.route('**/auth/v1/user*', answer(500, { json: { msg: 'Down' } }), { times: 1 });
  await choosePassword(page, address);
  await expect(page.getByRole('alert')).toContainText('on our side');

  await page.reload();
  await expect(page.locator('form [autocomplete=username]')).toHaveValue(email);
  await page.route('**/auth/v1/user*', busy, { times: 1 });
  await choosePassword(page, address);
  await expect(page.getByText('We’ll keep trying')).toBeVisible();
  await expect(heading(page, 'Set up your restaurant')).toBeVisible();
  expect(verifications).toBe(1);
});

test('a link that holds only its token still gives a password manager the address', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED);
  const email = newAddress();
  await signUpAt(page, await joinPath(local, 'First'), email);
  const [bare] = (await confirmationLink(local, email)).href.split('&');
  await page.route('**/auth/v1/user*', (route) => route.abort(), { times: 1 });
  await choosePassword(page, bare);
  await expect(page.getByRole('alert')).toContainText('We couldn’t reach the server');
  await expect(page.locator('form [autocomplete=username]')).toHaveValue(email);
  await button(page, 'Set Password').click();
  await expect(heading(page, 'Join First')).toBeVisible();
});

test('Back to login leads to the login that the reset was asked from', async ({ page, local }) => {
  const email = newAddress();
  let sent = 0;
  async function backToLogin() {
    await expect.poll(() => mailTo(local, email)).toHaveLength((sent += 1));
    await page.goto(/href="([^"]+)"/.exec((await waitForMail(local, email)).html)[1]);
    return link(page, 'Back to login');
  }
  await runAdminScript(local, 'add', email);
  await expect(await backToLogin()).toHaveAttribute('href', '/admin/login');
  await expect(page.locator('form [autocomplete=username]')).toHaveValue(email);
  await expectAccessible(page);

  for (const login of ['/app/sign-in', '/admin/login']) {
    await page.waitForTimeout(1100);
    await page.goto(login);
    await page.getByLabel('Email').fill(email);
    await button(page, 'Forgot password?').click();
    await expect(await backToLogin()).toHaveAttribute('href', login);
  }
});

test.for(['/admin/login', '/app/sign-in'])(
  '%s blames the password only when Auth does',
  async (path, { page, local, expectedErrors }) => {
    expectedErrors.push(FAILED);
    await page.goto(path);
    for (const [reply, words] of [
      [(route) => route.abort('internetdisconnected'), 'We couldn’t reach the server'],
      [answer(503, { body: 'Down' }), 'on our side'],
      [answer(403, { body: '<h1>Blocked</h1>' }), 'We couldn’t reach the server'],
      [answer(401, { json: { message: 'Invalid API key' } }), 'on our side'],
      [(route) => route.continue(), /email.*password/],
    ]) {
      await page.route('**/auth/v1/token*', reply, { times: 1 });
      await fillLogin(page, { email: local.admin.email, password: 'not the password' });
      await expect(page.getByRole('alert')).toContainText(words);
    }
  },
);

const expireSession = (page) =>
  page.evaluate(() => {
    const session = JSON.parse(localStorage['menufluent-session']);
    localStorage['menufluent-session'] = JSON.stringify({ ...session, expires_at: 1 });
  });

/** Reloads with an expired token, whose renewal meets each reply in turn before it reaches Auth. */
async function renewAfter(page, replies) {
  await page.route('**/token?grant_type=refresh_token', (route) =>
    replies.length > 0 ? replies.shift()(route) : route.continue(),
  );
  const renewed = page.waitForResponse(
    (response) => /refresh_token/.test(response.url()) && response.ok(),
  );
  await expireSession(page);
  await page.reload();
  await renewed;
}

test('a renewal that is put off signs out neither a server nor an admin', async ({
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED, NO_ADMIN);
  const putOff = () => [
    busy,
    answer(409, { json: { error_code: 'conflict' } }),
    answer(403, { body: '<h1>Blocked</h1>' }),
  ];
  const server = await openPage();
  await signIn(server, await (await newCompany(accountsOn(local))).hire());
  await renewAfter(server, putOff());
  await expect(heading(server, 'Menu')).toBeVisible();

  const admin = await openPage();
  await openAdmin(admin, local, 'users');
  await renewAfter(admin, putOff());
  await expect(heading(admin, 'Users')).toBeVisible();

  await admin.route(
    '**/token?grant_type=refresh_token',
    answer(400, { json: { error_code: 'refresh_token_not_found' } }),
  );
  await expireSession(admin);
  await admin.reload({ waitUntil: 'commit' });
  await expect(admin).toHaveURL('/admin/login');
});

test('the trainer asks the browser to keep its copy, and tells an iPhone why to install', async ({
  openPage,
  local,
}) => {
  const { userAgent, hasTouch } = devices['iPhone 15'];
  const page = await openPage({ userAgent, hasTouch });
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => (window.asked += 1) < 0;
  });
  await signIn(page, await (await newCompany(accountsOn(local))).hire(), '/app/account');
  await expect(page.getByText(/seven days without a visit/)).toBeVisible();
  await expect(page.getByText(/sign in again there/)).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});
