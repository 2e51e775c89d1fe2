import jsQR from 'jsqr';
import { DESKTOP, expect, expectAccessible, hydrated, test } from '../support/browser.ts';
import { newCompany } from '../support/company.ts';
import { waitForMail } from '../support/inbox.ts';
import {
  accountsOn,
  button,
  confirmationLink,
  expectImported,
  heading,
  link,
  newAddress,
  NO_ADMIN,
  PASSWORD,
  signIn,
  upload,
} from '../support/trainer.ts';

test.override({ serviceWorkers: 'allow' });

const WINE_LIST = `Carte des vins;;;;
Nom;Producteur;Cépage;Millésime;Prix
BLANCS;;;;
Gewürztraminer;Domaine Un;Gewürztraminer;2021;8,90 €
Sancerre;Domaine Deux;Sauvignon Blanc;2022;10/38
ROUGES;;;;
Morgon;Domaine Trois;Gamay;2020;42`;

async function signUp(page, local) {
  const email = newAddress();
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('I am 16 or older').check();
  await button(page, 'Create account').click();
  await expect(page.getByText('Check your inbox.')).toBeVisible();
  await expectAccessible(page);
  return (await confirmationLink(local, email)).href;
}

async function confirm(page, address) {
  await page.goto(address);
  await hydrated(page);
  await page.getByLabel('New password').fill(PASSWORD);
  await button(page, 'Set Password').click();
  await page.getByLabel('First name').fill('Test');
  await page.getByLabel('Last name').fill('Person');
}

/** Reads the code as a phone's camera would. */
async function scan(image) {
  const pixels = await image.evaluate((node) => {
    const canvas = new OffscreenCanvas(320, 320).getContext('2d');
    canvas.drawImage(node, 0, 0, 320, 320);
    return [...canvas.getImageData(0, 0, 320, 320).data];
  });
  return jsQR(new Uint8ClampedArray(pixels), 320, 320).data;
}

test(
  'a manager signs up, imports a wine list and shows a code; a server joins and looks up a wine',
  { timeout: 240_000 },
  async ({ openPage, local }) => {
    const manager = await openPage({ viewport: DESKTOP, timezoneId: 'America/Denver' });
    await manager.goto('/');
    await link(manager, 'Trainer').click();
    await link(manager, 'Start for free').click();
    await confirm(manager, await signUp(manager, local));
    await manager.getByLabel('Restaurant name').fill('Phở Đức’s');
    await expect(manager.getByLabel('Time zone')).toHaveValue('America/Denver');
    await expectAccessible(manager);
    await button(manager, 'Create restaurant').click();

    await link(manager, 'Import a menu').click();
    await upload(manager, WINE_LIST);
    await expect(manager.getByLabel('Cépage')).toHaveValue('Grapes');
    await expect(manager.getByText('Lines skipped (3)')).toBeVisible();
    await expectAccessible(manager);
    await button(manager, 'Import').click();
    await expectImported(manager, '3 new items, 0 changed, 0 removed.');
    await link(manager, 'Show the QR code').click();
    const joinLink = await scan(manager.getByRole('img', { name: /QR code/ }));
    await expectAccessible(manager);

    const camera = await openPage();
    await camera.goto(joinLink);
    await expect(heading(camera, 'Join Phở Đức’s')).toBeVisible();
    // The mail app opens its links in a browser of its own.
    const server = await openPage();
    await confirm(server, await signUp(camera, local));
    await server.getByLabel('Your job').selectOption('Bartender');
    await server.getByLabel('I have worked this menu').check();
    await expectAccessible(server);
    await button(server, 'Join the team').click();
    await expect(heading(server, 'Your path as a bartender')).toBeVisible();
    await expect(server.getByText('You are asked first')).toBeVisible();

    await link(server, 'Menu').click();
    await server.getByLabel('Search the menu').fill('sancere');
    await expect(server.getByText('Morgon')).toBeHidden();
    await server.getByText('Sancerre').click();
    await expect(server.getByText('10 glass / 38 bottle')).toBeVisible();
    await expect(server.getByText('Ask the kitchen', { exact: true })).toBeVisible();
    await expect(server.locator('.general')).toContainText(/General knowledge.*SOH-vee/i);
    await expect(link(server, 'Manage')).toBeHidden();
    await expectAccessible(server);
  },
);

test('a server who forgot their password sets a new one and lands in the trainer', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ADMIN);
  const server = await (await newCompany(accountsOn(local))).hire();
  await page.goto('/app');
  await page.getByLabel('Email').fill(server.email);
  await button(page, 'Forgot password?').click();
  const { html } = await waitForMail(local, server.email, /Set your/);
  await page.goto(/href="([^"]+)"/.exec(html)[1]);
  await hydrated(page);
  await page.getByLabel('New password').fill('another long password');
  await button(page, 'Set Password').click();
  await link(page, 'Continue').click();
  await expect(page.getByRole('navigation', { name: 'Trainer' })).toBeVisible();
});

test('a whole team on one wifi waits its turn', async ({ page, local, expectedErrors }) => {
  expectedErrors.push(/429/);
  const server = await (await newCompany(accountsOn(local))).hire();
  const busy = {
    status: 429,
    headers: { 'Access-Control-Allow-Origin': '*' },
    json: { error_code: 'over_request_rate_limit', msg: 'Busy' },
  };
  await page.route('**/auth/v1/token*', (route) => route.fulfill(busy), { times: 1 });
  await Promise.all([
    signIn(page, server),
    expect(page.getByText('We’ll keep trying')).toBeVisible(),
  ]);
});

test('a revoked code says so before anyone signs up', async ({
  page,
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  const company = await newCompany(accountsOn(local));
  const code = await company.joinCode();
  await signIn(page, company.director, '/app/manage/team/invite');
  await button(page, 'Revoke').click();
  await button(page.getByRole('dialog'), 'Revoke').click();
  await expect(page.getByText('The link is revoked')).toBeVisible();

  const server = await openPage();
  await server.goto(`/app/join/${code}`);
  await expect(heading(server, 'This link no longer works')).toBeVisible();
});
