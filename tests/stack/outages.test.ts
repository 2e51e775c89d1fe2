import { fillAssessment, submitButton } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { expect, test } from '../support/browser.ts';
import { spawnOnBackend } from '../support/instance.ts';

const backend = useBackend();

test('a visitor loses nothing to an outage of the database, and then of SMTP', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/503/);
  const instance = await spawnOnBackend(backend, { SWEEP_SECONDS: '1' });
  const { siteUrl } = await instance.ready();
  await page.goto(`${siteUrl}/assessment`);
  const { email } = await fillAssessment(page);
  const mailState = async () =>
    (await backend.sql('select status, last_error from outbox where recipient = $1', email))[0];

  backend.databaseLink.down = true;
  await submitButton(page).click();
  await expect(page.getByRole('alert')).toHaveText(
    "We couldn't save your assessment. Please try again.",
  );
  await page.reload();
  await expect(page.getByText('24 of 24')).toBeVisible();

  backend.databaseLink.down = false;
  await backend.smtp.stop();
  await submitButton(page).click();
  await expect(page.getByText('Overall score')).toBeVisible();
  await expect.poll(mailState).toEqual({ status: 'pending', last_error: expect.any(String) });

  await backend.smtp.start();
  await expect.poll(mailState, { timeout: 90_000 }).toEqual({ status: 'sent', last_error: null });
  expect(backend.smtp.mailTo(email)).toHaveLength(1);
});
