import { expect, expectAccessible, recordServerCalls, test } from '../support/browser.ts';
import { call, dish } from '../support/company.ts';
import { waitForMail } from '../support/inbox.ts';
import { button, field, heading, link, managing, openAs } from '../support/trainer.ts';

test('a saved allergen is mailed at once, and the mail leads to the change and to stopping it', async ({
  page,
  openPage,
  local,
  expectedErrors,
}) => {
  const soup = dish({ name: 'Soup', allergens: { milk: 'contains', sesame: 'free' } });
  const company = await managing(page, local, [dish({ name: 'Bread' })]);
  const patio = await company.addRestaurant('Patio');
  const menu = await company.addMenu([soup], { at: patio, menuName: 'Dinner' });
  const server = await company.hire();
  const restaurants = [company.restaurant, patio];
  await call(company.director, 'set_member_role', {
    member: server.id,
    role: 'employee',
    restaurants,
  });

  await page.goto(`/app/manage/menus/${menu}?restaurant=${patio}`);
  const calls = recordServerCalls(page);
  for (const edit of [
    () => field(page, 'Price').fill('9'),
    () => field(page, 'Sesame').selectOption('contains'),
  ]) {
    await link(page, /^Soup/).click();
    await edit();
    await button(page, 'Save').click();
    await expect(link(page, 'Add an item')).toBeVisible();
  }
  const { text } = await waitForMail(local, server.email, /^Allergens changed at Patio: Soup$/);
  expect(calls.filter((path) => path === '/api/notices')).toHaveLength(1);
  const [change, account, stop] = text.match(/^http\S+/gm);

  const phone = await openPage();
  await openAs(phone, server, change);
  const entry = phone.getByRole('listitem').filter({ hasText: 'Soup' });
  await expect(entry).toContainText(/Dinner.*ContainsSesameBefore: confirmed free/);
  await expectAccessible(phone);

  expectedErrors.push(/recent_allergen_changes/);
  await phone.route('**/recent_allergen_changes', (route) => route.abort());
  await phone.reload();
  await expect(phone.getByRole('alert')).toContainText('ask the kitchen');
  await phone.unrouteAll();
  await button(phone, 'Try again').click();
  await expect(entry).toBeVisible();

  const mailApp = await openPage();
  await mailApp.goto(stop);
  await expectAccessible(mailApp);
  await expect(mailApp.getByText(/your only way of hearing/)).toBeVisible();
  await button(mailApp, 'Stop these emails').click();
  await expect(heading(mailApp, 'These emails are stopped.')).toBeVisible();

  await page.goto(`/app/progress/reminders?restaurant=${patio}`);
  await expect(page.getByText(/^Not told of allergen changes: /)).toBeVisible();
  await expect(page.getByText(/can go out .* \(Central Time\)/)).toBeVisible();
  await expectAccessible(page);

  await phone.goto(account);
  const emails = phone.locator('section', { has: heading(phone, 'Emails') });
  await expect(field(emails, 'Allergen changes')).not.toBeChecked();
  await expect(emails).toContainText('you are not told when an allergen changes');
  await field(emails, 'Allergen changes').check();
  await expect(emails.getByRole('status')).toHaveText('Saved.');
  await expect(field(emails, 'Allergen changes')).toBeChecked();
  await page.reload();
  await expect(heading(page, 'Who is reminded')).toBeVisible();
  await expect(page.getByText(/Not told of/)).toHaveCount(0);
});
