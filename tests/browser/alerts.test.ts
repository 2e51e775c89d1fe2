import { openAdmin } from '../support/admin.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';

test('an admin is reminded to choose their alerts, and only a saved choice shows as chosen', async ({
  page,
  local,
  expectedErrors,
}) => {
  await openAdmin(page, local, 'assessments');
  const reminder = page.getByRole('link', { name: 'Choose how to hear' });
  await reminder.click();
  const digest = page.getByRole('radio', { name: /^A daily digest/ });

  expectedErrors.push(/admin_choose_alerts/);
  await page.route('**/rpc/admin_choose_alerts', (route) => route.abort(), { times: 1 });
  await digest.click();
  await expect(page.getByText('Your choice was not saved.')).toBeVisible();
  await expect(digest).not.toBeChecked();

  await digest.click();
  await expect(page.getByText('Saved. You will get a daily digest.')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(digest).toBeChecked();

  // The site is shared, and other tests count its mail.
  await page.getByRole('radio', { name: /^Nothing/ }).click();
  await expect(page.getByText('Saved. You will get no alerts.')).toBeVisible();
  await page.getByRole('link', { name: 'Users' }).click();
  await expect(page.getByRole('heading', { name: 'Users' })).toBeVisible();
  await expect(reminder).toBeHidden();
});
