import { onTestFinished } from 'vitest';
import { openAdmin } from '../support/admin.ts';
import { storeAssessment } from '../support/assessment.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { signedInClient } from '../support/supabase.ts';
import { startReceiver } from '../support/webhooks.ts';

// The shared site keeps the default settings, so it refuses the receiver's loopback address.
const REFUSED = /not delivered.*private network/;

test('an admin adds, tests, pauses, edits and deletes an endpoint, and reads its log', async ({
  page,
  local,
  expectedErrors,
}) => {
  const receiver = await startReceiver();
  // An endpoint that a failure left behind would hear of every other test's leads.
  onTestFinished(async () => {
    const client = await signedInClient(local, local.admin);
    for (const { id } of (await client.rpc('admin_webhook_endpoints')).data)
      await client.rpc('admin_delete_webhook', { endpoint_id: id });
  });
  const dialog = page.getByRole('dialog');
  const endpoint = page.getByRole('listitem', { name: 'Sales' });
  const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

  await openAdmin(page, local, 'webhooks');
  await expect(page.getByText('No endpoints yet')).toBeVisible();
  await press(page, 'Add an endpoint');
  await press(dialog, 'Save');
  await expect(dialog).toContainText('2 things need your attention');
  await expectAccessible(page);

  expectedErrors.push(/400.*api\/admin\/webhook$/);
  await dialog.getByLabel('Name').fill('Sales');
  await dialog.getByLabel('Address').fill(receiver.url);
  await dialog.getByLabel('Slack message').check();
  await dialog.getByLabel('New company').uncheck();
  await press(dialog, 'Save');
  await expect(dialog).toContainText('must start with https://');
  await dialog.getByLabel('Address').fill(receiver.url.replace('http', 'https'));
  await press(dialog, 'Save');
  await expect(endpoint).toContainText(`Slack message to 127.0.0.1:${receiver.port}`);
  await expect(page.locator('main')).not.toContainText('/hooks/');

  await press(endpoint, 'Send a test');
  await expect(endpoint.getByRole('alert')).toContainText(REFUSED);
  await expect(endpoint).toContainText('failing');

  await press(endpoint, 'Secret');
  const secret = dialog.getByRole('textbox', { name: 'Secret' });
  await expect(secret).toHaveValue(/^whsec_/);
  const former = await secret.inputValue();
  await press(dialog, 'Replace the secret');
  await press(dialog, 'Yes, replace it');
  await expect(dialog).toContainText('also works until');
  await expect(secret).not.toHaveValue(former);
  await expectAccessible(page);
  await press(dialog, 'Close');

  await press(endpoint, 'Pause');
  await expect(endpoint).toContainText('Events wait here');
  await storeAssessment(local.siteUrl, { restaurant: { name: '<b>Hooked</b>' } });
  await page.getByLabel('Status').selectOption('Waiting');
  const row = page.getByRole('row').filter({ hasText: '<b>Hooked</b>' });
  await expect(row).toContainText('Its endpoint is paused.');
  await press(row, 'Send now');
  await expect(
    page.getByText('The event “Assessment completed: <b>Hooked</b>” for Sales was'),
  ).toContainText(REFUSED);
  await expect(row).toContainText('1 attempt');
  await expectAccessible(page);

  await press(endpoint, 'Edit');
  await expect(dialog.getByLabel('Slack message')).toBeChecked();
  await expect(dialog.getByLabel('New company')).not.toBeChecked();
  await dialog.getByLabel('JSON').check();
  await press(dialog, 'Save');
  await expect(endpoint).toContainText('JSON to');

  await press(endpoint, 'Delete');
  await press(dialog, 'Delete');
  await expect(page.getByText('No endpoints yet')).toBeVisible();
  expect(receiver.connections).toBe(0);
});
