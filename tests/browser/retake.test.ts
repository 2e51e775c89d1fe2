import { fillAssessment, storeAssessment, submitButton } from '../support/assessment.ts';
import { expect, expectAccessible, gotoSignedIn, test } from '../support/browser.ts';
import { signedInClient } from '../support/supabase.ts';
import { link } from '../support/trainer.ts';

const comparison = (page) => page.getByRole('table', { name: 'Then and now' });

async function expectComparison(page) {
  await expect(page.getByText('Your score fell from 66.7 to 64.7.')).toBeVisible();
  await expect(comparison(page)).toContainText(/Menu Fluency607666\+6.*Guest Feedback818463−18/);
}

test('a retake keeps clear of a draft, survives a reload, and shows then and now to everyone', async ({
  page,
  openPage,
  local,
}) => {
  const restaurant = { name: `Retake ${crypto.randomUUID()}`, location: 'Łódź' };
  const first = await storeAssessment(local.siteUrl, { restaurant });
  const token = new URL(first.reportUrl).searchParams.get('r');
  const name = page.getByLabel('Restaurant name');

  await page.goto('/assessment');
  await name.fill('Half done');
  await page.press('input[name=q1][value="1"]', 'Space');
  await page.waitForFunction(() => sessionStorage.getItem('assessmentDraft')?.includes('q1'));

  await page.goto(`/assessment?retake=${token}`);
  await expect(page.getByText(/This is a retake of your assessment of \w+ \d+, \d+/)).toBeVisible();
  await expect(name).toHaveValue(restaurant.name);
  await expect(page.getByLabel('Location')).toHaveValue('Łódź');
  await expect(page.getByLabel('Email', { exact: true })).toHaveValue('');
  await expect(page.getByText('0 of 24')).toBeVisible();
  await expectAccessible(page);
  await fillAssessment(page, { restaurant, answers: { q1: 5, q24: 1 } });
  await page.reload();
  await expect(page.getByText('24 of 24')).toBeVisible();

  await link(page, 'Start a separate assessment instead').click();
  await expect(name).toHaveValue('Half done');
  await link(page, 'Continue your retake').click();
  await expect(page.getByText('24 of 24')).toBeVisible();
  await submitButton(page).click();
  await expectComparison(page);
  await expect(link(page, 'Continue your draft')).toBeVisible();
  expect(await page.content()).not.toContain(token);
  await expectAccessible(page);

  const reader = await openPage();
  await reader.goto(page.url());
  await expectComparison(reader);

  const admin = await openPage();
  const client = await signedInClient(local, local.admin);
  await gotoSignedIn(admin, client, `/${local.adminPath.replace(/^\//, '')}/assessments`);
  await admin.getByRole('searchbox').fill(restaurant.name);
  await expect(link(admin, 'Open Report')).toHaveCount(2);
  await link(admin, 'Open Report').first().click();
  await expectComparison(admin);
});

test('a dead link says so, and the assessment can still be taken', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  await page.goto('/assessment?retake=cut-short');
  await expect(page.getByText('We couldn’t find your earlier report.')).toBeVisible();
  await fillAssessment(page);
  await submitButton(page).click();
  await expect(page.getByRole('heading', { name: 'Test Kitchen' })).toBeVisible();
  await expect(comparison(page)).toBeHidden();
});
