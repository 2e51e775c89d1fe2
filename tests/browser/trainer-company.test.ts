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
  await button(page, 'Sharing').click();
  await field(page, 'Annex').check();
  await button(page, 'Save sharing').click();
  await expect(page.getByText('Changes apply at Test Bistro and Annex')).toBeVisible();

  await link(page, 'Team').click();
  await button(page, /^Change role.*employee/).click();
  await page.getByRole('combobox', { name: 'Role' }).selectOption('Manager');
  await field(page, 'Annex').check();
  await field(page, 'Test Bistro').uncheck();
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: /employee/ })).toContainText(/Manager.*Annex/);
  expect(await workspaceOf(server)).toMatchObject({
    restaurants: [{ name: 'Annex' }],
    items: [{ name: 'Soup' }],
  });

  await button(page, /^Deactivate/).click();
  await button(page.getByRole('dialog'), 'Deactivate').click();
  await expect(button(page, /^Reactivate/)).toBeVisible();
  await expectAccessible(page);
});

test('a manager is told who shares their menu, and acts at their own restaurant alone', async ({
  page,
  local,
}) => {
  const company = await busyCompany(accountsOn(local), 'Harbor');
  const { director, manager, employee, menu } = company;
  const restaurants = [company.restaurant, await company.addRestaurant('Annex')];
  await call(director, 'share_menu', { menu, restaurants });
  await call(director, 'set_member_role', { member: employee.id, role: 'employee', restaurants });

  await signIn(page, manager, '/app/manage/team');
  await button(page, /^Deactivate/).click();
  await expect(page.getByRole('dialog')).toContainText('Their access to Harbor ends now');
  await button(page.getByRole('dialog'), 'Deactivate').click();
  await expect(button(page, /^Reactivate/)).toBeVisible();
  expect((await workspaceOf(employee)).restaurants).toMatchObject([{ name: 'Annex' }]);

  await call(director, 'set_member_active', { member: employee.id, active: false });
  await page.reload();
  await expect(page.getByText('Deactivated by a director')).toBeVisible();
  await expect(button(page, /^Reactivate/)).toBeHidden();

  await link(page, 'Menus').click();
  await link(page, /^Harbor menu/).click();
  await expect(page.getByText('Changes apply at Harbor and Annex')).toBeVisible();
  await expect(button(page, /^(Name and dates|Delete menu)/)).toHaveCount(0);
  await button(page, 'Sharing').click();
  await field(page, 'Harbor').uncheck();
  await expect(page.getByText('You and your staff will lose this menu')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Save sharing').click();
  await expect(heading(page, 'Menus')).toBeVisible();

  await link(page, 'Log').click();
  await expect(page.getByText('Served at: from Harbor, Annex to Annex')).toBeVisible();
  expect((await workspaceOf(director)).menus).toMatchObject([{ restaurantIds: [restaurants[1]] }]);
});

test('a company exports all its data, then deletes it, and leaves the admin’s list', async ({
  page,
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/40[13]/);
  await managing(page, local, [dish({ name: 'Soup' })], 'Joe’s Closing Café');
  const admin = await openPage();
  await openAdmin(admin, local, 'companies?q=Closing');
  await expect(admin.getByRole('row', { name: /Closing Café/ })).toBeVisible();
  await expectAccessible(admin);

  await link(page, 'Settings').click();
  expect(JSON.parse(await downloaded(page, 'Export all data')).items).toMatchObject([
    { name: 'Soup' },
  ]);
  await button(page, 'Delete the company').click();
  await page.getByLabel('to confirm').fill("joe's closing cafe ");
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
