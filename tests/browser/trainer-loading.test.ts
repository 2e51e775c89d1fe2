import { expect, expectAccessible, holdScripts, test } from '../support/browser.ts';
import { newCompany } from '../support/company.ts';
import { accountsOn, heading, link, signIn } from '../support/trainer.ts';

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
