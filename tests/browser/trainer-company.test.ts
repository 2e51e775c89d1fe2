import { openAdmin } from '../support/admin.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { busyCompany, call, dish, workspaceOf } from '../support/company.ts';
import {
  accountsOn,
  button,
  downloaded,
  field,
  heading,
  link,
  managing,
  signIn,
} from '../support/trainer.ts';

test('a director adds a location, shares a menu with it, promotes and deactivates', async ({
  page,
  local,
}) => {
  const company = await managing(page, local, [dish({ name: 'Soup' })]);
  const server = await company.hire();
  await link(page, 'Settings').click();
  await button(page, 'Add a restaurant').click();
  await page.getByLabel('Restaurant name').fill('Annex');
  await button(page, 'Save restaurant').click();
  await expect(page.getByRole('combobox', { name: 'Restaurant' })).toBeVisible();
  await expectAccessible(page);

  await link(page, 'Menus').click();
  await link(page, /^Test Bistro menu/).click();
  await button(page, 'Name and dates').click();
  await field(page, 'Annex').check();
  await button(page, 'Save menu').click();
  await expect(page.getByText('Changes apply at Test Bistro and Annex')).toBeVisible();

  await link(page, 'Team').click();
  await button(page, /^Change role.*employee/).click();
  await page.getByRole('combobox', { name: 'Role' }).selectOption('Manager');
  await field(page, 'Annex').check();
  await field(page, 'Test Bistro').uncheck();
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: /employee/ })).toContainText('ManagerAnnex');
  expect(await workspaceOf(server)).toMatchObject({
    restaurants: [{ name: 'Annex' }],
    items: [{ name: 'Soup' }],
  });

  await button(page, /^Deactivate/).click();
  await button(page.getByRole('dialog'), 'Deactivate').click();
  await expect(button(page, /^Reactivate/)).toBeVisible();
  await expectAccessible(page);
});

test('a company exports all its data, then deletes it, and leaves the admin’s list', async ({
  page,
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/40[13]/);
  await managing(page, local, [dish({ name: 'Soup' })], 'Closing Down');
  const admin = await openPage();
  await openAdmin(admin, local, 'companies?q=Closing');
  await expect(admin.getByRole('row', { name: /Closing Down/ })).toBeVisible();
  await expectAccessible(admin);

  await link(page, 'Settings').click();
  expect(JSON.parse(await downloaded(page, 'Export all data')).items).toMatchObject([
    { name: 'Soup' },
  ]);
  await button(page, 'Delete the company').click();
  await page.getByLabel('to confirm').fill('Closing Down');
  await button(page, 'Delete for good').click();
  await expect(heading(page, 'Sign in')).toBeVisible();

  await admin.reload();
  await expect(admin.getByText(/^No companies/)).toBeVisible();
});

test('someone who was deactivated can still download their own record', async ({
  page,
  local,
  expectedErrors,
}) => {
  // The sync of their answers is refused.
  expectedErrors.push(/status of 403/);
  const { director, employee, soup } = await busyCompany(accountsOn(local), 'Former');
  await signIn(page, employee, '/app/account');
  const whileActive = JSON.parse(await downloaded(page, 'Download my data'));
  expect(whileActive.answers).toMatchObject([{ fact: `${soup.id}:allergens`, active_ms: 8000 }]);

  await call(director, 'set_member_active', { member: employee.id, active: false });
  await page.goto('/app');
  await expect(heading(page, 'Your access was turned off')).toBeVisible();
  const afterwards = JSON.parse(await downloaded(page, 'Download my data'));
  expect(afterwards.answers).toEqual(whileActive.answers);
});
