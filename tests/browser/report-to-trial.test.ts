import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { storeAssessment } from '../support/assessment.ts';
import { expect, expectAccessible, gotoSignedIn, hydrated, test } from '../support/browser.ts';
import { call, dish, newCompany } from '../support/company.ts';
import { waitForMail } from '../support/inbox.ts';
import { takeStep } from '../support/lesson.ts';
import {
  accountsOn,
  button,
  confirmationLink,
  expectImported,
  heading,
  link,
  newAddress,
  NO_ADMIN,
  openAs,
  PASSWORD,
  upload,
} from '../support/trainer.ts';

const NAME = 'Phở Đức’s 🍷 & "Co" #1+2%';

const start = (page) => link(page, 'Start free with your menu').first();
const checklist = (page) => page.getByRole('region', { name: 'First steps' });

test('a report’s name reaches the company form in another browser, and the checklist ticks', async ({
  page,
  openPage,
  local,
}) => {
  await page.goto('/assessment/dev/autofill');
  await expect(start(page)).toHaveAttribute('href', '/app/sign-up');

  const addresses = [];
  page.on('request', (request) => addresses.push(request.url().split('#')[0]));
  await page.goto((await storeAssessment(local.siteUrl, { restaurant: { name: NAME } })).reportUrl);
  await start(page).click();
  await expect(page.getByLabel('Restaurant name')).toHaveValue(NAME);
  // Not the assessment's address, so only the account can carry the name.
  const email = newAddress();
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('I am 16 or older').check();
  await button(page, 'Create account').click();
  await expect(page.getByText('Check your inbox.')).toBeVisible();
  await expectAccessible(page);
  const { html } = await waitForMail(local, email, /Confirm/);
  expect(html + addresses.join()).not.toMatch(/Phở|E1%BB%9F/i);

  const owner = await openPage();
  await owner.goto((await confirmationLink(local, email)).href);
  await hydrated(owner);
  await owner.getByLabel('New password').fill(PASSWORD);
  await button(owner, 'Set Password').click();
  await expect(owner.getByLabel('Restaurant name')).toHaveValue(NAME);
  await owner.getByLabel('First name').fill('Test');
  await owner.getByLabel('Last name').fill('Person');
  await button(owner, 'Create restaurant').click();
  await expect(owner.getByRole('banner')).toContainText(NAME);
  await expect(checklist(owner)).toContainText('0 of 4 done');

  await link(owner, /^Add your menu/).click();
  await upload(owner, 'Name,Description\nSoup,Leeks\nSalad,Leaves');
  await button(owner, 'Import').click();
  await expectImported(owner, '2 new items');
  await expect(owner.locator('.form-actions .button:not(.secondary)')).toHaveText(
    'Confirm allergens',
  );
  await owner.goto('/app');
  await expect(checklist(owner)).toContainText('1 of 4 done');

  await link(owner, /^Start confirming allergens/).click();
  await owner.getByRole('checkbox', { name: /^Soup/ }).check();
  await button(owner, 'Confirm 1 item').click();
  await button(owner.getByRole('dialog'), 'Confirm 1 item').click();
  await expect(owner.getByText('1 item confirmed.')).toBeVisible();
  await link(owner, 'Menus').click();
  await expect(checklist(owner)).toContainText(/2 of 4 done.*“ask the kitchen”: 1 of 2\./);
  await expectAccessible(owner);
});

test('late answers tick the last step, and the list then counts what is left until it is hidden', async ({
  page,
  local,
}) => {
  const company = await newCompany(accountsOn(local));
  const soup = dish({ name: 'Soup', allergens: { celery: 'contains' } });
  const menu = await company.addMenu([soup, dish({ name: 'Tart' })]);
  const confirmations = [{ id: soup.id, version: 1, allergens: ['soy'] }];
  await call(company.director, 'confirm_free', { menu, confirmations });
  await company.hire();

  await openAs(page, company.director, '/app/learn');
  await link(page, /Start/).click();
  const stall = Promise.withResolvers();
  await page.route('**/sync_answers', (route) => stall.promise.then(() => route.continue()));
  while ((await takeStep(page)).form === 'card');
  await page.goBack();
  await link(page, 'Menu').click();
  await expect(checklist(page)).toContainText('3 of 4 done');
  stall.resolve();
  await expect(checklist(page)).toContainText('4 of 4 done');

  await page.reload();
  await expect(checklist(page)).toContainText(/4 of 4 done.*“ask the kitchen”: 2 of 2\./);
  await expectAccessible(page);
  await link(page, 'Confirm the rest').click();
  await expect(page.getByRole('checkbox', { name: /^Tart/ })).toBeVisible();
  await link(page, 'Menus').click();
  await button(page, 'Hide this list').click();
  await expect(checklist(page)).toBeHidden();
});

test('an account that is signed in goes straight on, and staff load no checklist', async ({
  page,
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ADMIN);
  const { reportUrl } = await storeAssessment(local.siteUrl, { restaurant: { name: NAME } });
  await gotoSignedIn(page, (await accountsOn(local)()).client, reportUrl);
  await link(page, 'Open the trainer').first().click();
  await expect(heading(page, 'Set up your restaurant')).toBeVisible();
  await expect(page.getByLabel('Restaurant name')).toHaveValue(NAME);

  const company = await newCompany(accountsOn(local));
  await company.addMenu(sampleMenu);
  async function checklistRequestsOf(person) {
    const device = await openPage();
    const requests = [];
    device.on('request', (request) => requests.push(request.url()));
    await openAs(device, person);
    await expect(device.getByLabel('Search the menu')).toBeVisible();
    await device.waitForLoadState('networkidle');
    return requests.filter((url) => /first-steps-list|first_steps/.test(url));
  }
  expect(await checklistRequestsOf(await company.hire())).toEqual([]);
  expect(await checklistRequestsOf(company.director)).not.toEqual([]);
});
