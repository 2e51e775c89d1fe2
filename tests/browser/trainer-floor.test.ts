import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { call, dish, newCompany } from '../support/company.ts';
import {
  accountsOn,
  button,
  field,
  heading,
  keptOffline,
  link,
  managing,
  NO_ADMIN,
  OFFLINE_ERRORS,
  signIn,
  storedOn,
} from '../support/trainer.ts';

test.override({ serviceWorkers: 'allow' });

const HOUR = 3_600_000;

async function serverOnTheFloor(page, local, items = sampleMenu) {
  const company = await newCompany(accountsOn(local));
  await company.addMenu(items);
  const server = await company.hire();
  await signIn(page, server);
  await keptOffline(page);
  return { company, server };
}

async function filterBy(page, ...allergens) {
  await page.getByText(/A guest has an allergy|Change the guest’s allergies/).click();
  for (const allergen of allergens) await page.getByLabel(allergen, { exact: true }).check();
}

const group = (page, name) => page.getByRole('region', { name });

test('the sample restaurant says that it is one, and keeps free, removable and ask apart', async ({
  page,
}) => {
  await page.goto('/app/sample');
  await expect(page.getByText('This restaurant is imaginary')).toBeVisible();
  await filterBy(page, 'Milk', 'Sesame');
  await expect(group(page, 'Confirmed free')).toContainText('Roast Chicken');
  await expect(group(page, 'Can be made without')).toContainText('Beet Salad');
  await expect(group(page, 'Ask the kitchen')).toContainText('Soup of the Day');
  await expect(group(page, 'Not for this guest')).toContainText('Tuna Crudo');
  await expectAccessible(page);
});

test('the menu opens offline, shows its age, and after 24 hours calls nothing free or removable', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(...OFFLINE_ERRORS);
  await serverOnTheFloor(page, local);
  await page.context().setOffline(true);

  await page.clock.install({ time: Date.now() + 23.5 * HOUR });
  await page.reload();
  await expect(page.getByText('No connection. Updated 23 hours ago.')).toBeVisible();
  await filterBy(page, 'Milk');
  await expect(group(page, 'Confirmed free')).toContainText('Roast Chicken');
  await expect(group(page, 'Can be made without')).toContainText('Beet Salad');

  await page.clock.fastForward(HOUR);
  await expect(page.getByRole('alert')).toContainText('too old to trust');
  await expect(group(page, 'Confirmed free')).toContainText('None.');
  await expect(group(page, 'Can be made without')).toContainText('None.');
  await expect(group(page, 'Ask the kitchen')).toContainText('Roast Chicken');
  await group(page, 'Ask the kitchen').getByText('Beet Salad').click();
  await expect(page.getByText(/As served, it has milk/)).toBeVisible();
  await expect(page.getByText(/Removable|Leave out/)).toHaveCount(0);
  await expectAccessible(page);

  await page.context().setOffline(false);
  await page.clock.fastForward(60_000);
  await expect(group(page, 'Confirmed free')).toContainText('Roast Chicken');
});

test('the filter tells namesakes apart, and holds until it is cleared or the server signs out', async ({
  page,
  local,
}) => {
  const burger = (allergens) => [dish({ name: 'Cheeseburger', section: 'Burgers', allergens })];
  const company = await newCompany(accountsOn(local));
  await company.addMenu(burger({ sesame: 'contains' }), { menuName: 'Dinner' });
  await company.addMenu(burger({ sesame: 'free' }), { menuName: 'Kids' });
  await signIn(page, await company.hire());
  await filterBy(page, 'Sesame');
  await link(page, 'Learn').click();
  await expect(link(page, 'Start the lesson')).toBeVisible();
  for (const comeBack of [() => link(page, 'Menu').click(), () => page.reload()]) {
    await comeBack();
    await expect(page.getByText('Guest avoids sesame')).toBeVisible();
    await expect(group(page, 'Confirmed free')).toContainText('Cheeseburger (Kids)');
    await expect(group(page, 'Not for this guest')).toContainText('Cheeseburger (Dinner)');
  }
  await expectAccessible(page);

  const otherTab = await page.context().newPage();
  await otherTab.goto('/app/menu');
  await filterBy(otherTab, 'Soy');
  await expect(page.getByText('Guest avoids soy and sesame')).toBeVisible();
  await otherTab.close();

  await button(page, 'Clear').click();
  await page.reload();
  await filterBy(page, 'Lupin');
  await expect(page.getByText('Guest avoids lupin', { exact: true })).toBeVisible();
  await link(page, 'Account').click();
  await button(page, 'Sign out').click();
  await expect(heading(page, 'Sign in')).toBeVisible();
  expect(await storedOn(page)).not.toContain('lupin');
});

test('a manager’s screen that is left open offline for a day waits, with what was typed', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(...OFFLINE_ERRORS);
  await page.clock.install();
  await managing(page, local, [dish({ name: 'Sorbet', allergens: { milk: 'free' } })]);
  await link(page, /^Sorbet/).click();
  await field(page, 'Name').fill('Lime Sorbet');
  await page.context().setOffline(true);
  await page.clock.fastForward(25 * HOUR);
  await expect(heading(page, 'This needs a connection')).toBeVisible();
  await expect(field(page, 'Name')).toBeHidden();

  await page.context().setOffline(false);
  await page.clock.fastForward(60_000);
  await expect(field(page, 'Name')).toBeVisible();
  await expect(field(page, 'Name')).toHaveValue('Lime Sorbet');
});

test('it can be installed to the home screen', async ({ page }) => {
  await page.goto('/app');
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe('standalone');
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('deactivation clears the device when it next connects', async ({
  page,
  local,
  expectedErrors,
}) => {
  // The sync of their answers is refused, as everything now is.
  expectedErrors.push(...OFFLINE_ERRORS, /status of 403/);
  const { company, server } = await serverOnTheFloor(page, local);
  await page.context().setOffline(true);
  await call(company.director, 'set_member_active', { member: server.id, active: false });
  expect(await storedOn(page)).toContain('Burrata');

  await page.context().setOffline(false);
  await expect(heading(page, 'Your access was turned off')).toBeVisible();
  expect(await storedOn(page)).not.toContain('Burrata');
  await expectAccessible(page);
});

test('signing out clears the device, even offline', async ({ page, local, expectedErrors }) => {
  expectedErrors.push(...OFFLINE_ERRORS);
  const { server } = await serverOnTheFloor(page, local);
  await page.context().setOffline(true);
  await link(page, 'Account').click();
  await expect(heading(page, 'Account')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Sign out').click();
  await expect(heading(page, 'Sign in')).toBeVisible();
  expect(await storedOn(page)).not.toMatch(new RegExp(`Burrata|${server.email}`));
});

test('signing out on a public page clears the trainer too', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ADMIN);
  await serverOnTheFloor(page, local);
  await page.goto('/about');
  await button(page, 'Menu').click();
  await button(page, 'Sign out').click();
  await page.waitForURL('/');
  expect(await storedOn(page)).not.toContain('Burrata');
});

test('staff see what is served today, and what has run out', async ({ page, local }) => {
  const items = [
    dish({ name: 'Soup' }),
    dish({ name: 'Past', endsOn: '2020-01-01' }),
    dish({ name: 'Future', startsOn: '2999-01-01' }),
  ];
  const { company } = await serverOnTheFloor(page, local, items);
  await call(company.director, 'set_sold_out', {
    restaurant: company.restaurant,
    item: items[0].id,
    is_sold_out: true,
  });
  await page.reload();
  await expect(page.getByRole('listitem')).toHaveText(['SoupSold out']);
});

test('a session that cannot be renewed is not mistaken for lost access', async ({
  openPage,
  local,
  expectedErrors,
}) => {
  // A route is not sure to see the requests of a page that a service worker takes over.
  const page = await openPage({ serviceWorkers: 'block' });
  expectedErrors.push(/ERR_FAILED/, /Failed to fetch/);
  const company = await newCompany(accountsOn(local));
  await company.addMenu([dish({ name: 'Soup' })]);
  await page.clock.install();
  await signIn(page, company.director);
  await page.getByText('Soup').click();

  // The client tries to renew for half a minute, then rests for one.
  let now = Date.now();
  const pass = (ms) => page.clock.setSystemTime((now += ms));
  await page.route('**/auth/v1/token*', (route) => pass(60_000).then(() => route.abort()));
  await pass(2 * HOUR);
  await button(page, /Mark sold out/).click();
  await expect(page.getByRole('alert')).toContainText('Check your connection');

  await page.unrouteAll({ behavior: 'wait' });
  await pass(HOUR);
  await button(page, /Mark sold out/).click();
  await expect(button(page, /Put back on/)).toBeVisible();
});
