import { sampleAnswers } from '../../src/domain/assessment/questionnaire.ts';
import {
  expect,
  expectAccessible,
  holdScripts,
  recordServerCalls,
  test,
} from '../support/browser.ts';

test('a stored report is asked for once, while its code is on the way and its outline shows', async ({
  page,
  local,
}) => {
  const restaurant = { name: 'Early Bird', contactName: 'Owner', email: 'early@example.test' };
  const stored = await fetch(`${local.siteUrl}/api/submitAssessment`, {
    method: 'POST',
    body: JSON.stringify({ restaurant, answers: sampleAnswers, consent: true }),
  });
  const { reportUrl } = await stored.json();

  const calls = recordServerCalls(page);
  const { promise, resolve: release } = Promise.withResolvers();
  await page.route(/\/(client|report-screen)\.[^/]+\.js$/, (route) =>
    promise.then(() => route.continue()),
  );
  await page.goto(reportUrl, { waitUntil: 'commit' });
  await expect.poll(() => calls).toEqual(['/api/report']);
  await expect(page.getByRole('status')).toHaveText('Loading...');
  await expect(page.getByText('The report scores your team out of 100')).toBeVisible();
  await expectAccessible(page);

  release();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Early Bird');
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Early Bird');
  expect(calls).toEqual(['/api/report']);
});

test('the print page says what it is before its code arrives, but not on paper', async ({
  page,
}) => {
  const release = await holdScripts(page);
  await page.goto('/assessment/report/print', { waitUntil: 'commit' });
  const note = page.getByText('This is your report on one page');
  await expect(note).toBeVisible();
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  await expect(note).toBeHidden();

  await page.emulateMedia({ media: 'screen' });
  release();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('No report data.');
  await expect(note).toBeHidden();
});
