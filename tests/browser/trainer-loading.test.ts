import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { expect, expectAccessible, holdScripts, test } from '../support/browser.ts';
import { newCompany } from '../support/company.ts';
import { accountsOn, heading, link, openAs, restaurantWith, signIn } from '../support/trainer.ts';

test('the page is accessible while the trainer’s code is on its way', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto('/app', { waitUntil: 'commit' });
  await expect(page.getByRole('status')).toHaveText('Loading...');
  await expectAccessible(page);

  release();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sign in');
});

test('the page is accessible while a screen’s code is on its way', async ({ page, local }) => {
  const company = await newCompany(accountsOn(local));
  await signIn(page, await company.hire());
  await expect(heading(page, 'Menu')).toBeVisible();
  const release = await holdScripts(page);
  await link(page, 'Account').click();
  await expect(page.getByRole('status')).toHaveText('Loading...');
  await expectAccessible(page);

  release();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Account');
});

test('a member’s first screen is asked for beside the trainer’s code, and a visitor’s is not', async ({
  openPage,
  local,
}) => {
  const { server } = await restaurantWith(local, sampleMenu);
  const member = await openPage();
  await openAs(member, server, '/app/account');

  async function scriptsAskedFor(page, path, title) {
    const names = [];
    page.on('request', (request) => names.push(...(request.url().match(/[^/]+\.js$/) ?? [])));
    const { promise, resolve: release } = Promise.withResolvers();
    await page.route('**/trainer-app.*.js', (route) => promise.then(() => route.continue()));
    await page.goto(path, { waitUntil: 'domcontentloaded' });
    const preloaded = await page
      .locator('link[rel=modulepreload]')
      .evaluateAll((links) => links.map(({ href }) => href.split('/').pop()));
    release();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    return { preloaded, late: names.filter((name) => !preloaded.includes(name)) };
  }
  const ofScreens = (names) => names.filter((name) => !name.includes('.astro'));

  expect(ofScreens((await scriptsAskedFor(member, '/app', 'Hello, First')).late)).toEqual([]);
  expect(ofScreens((await scriptsAskedFor(member, '/app/menu', 'Menu')).late)).toEqual([]);
  const { preloaded } = await scriptsAskedFor(await openPage(), '/app', 'Sign in');
  expect(preloaded.join()).not.toContain('first-screen');
});
