import { storeAssessment } from '../support/assessment.ts';
import {
  blockStorage,
  DESKTOP,
  expect,
  expectAccessible,
  gotoSignedIn,
  recordServerCalls,
  test,
} from '../support/browser.ts';
import { downloadPdf } from '../support/pdf.ts';
import { signedInClient } from '../support/supabase.ts';

const NAME = 'Phở Đức’s 🍷 <b>';
const section = (page, name) =>
  page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });

test('the lasting link opens the whole report in another browser', async ({ openPage, local }) => {
  const { reportUrl, insights } = await storeAssessment(local.siteUrl, {
    restaurant: { name: NAME },
  });
  const page = await openPage({
    viewport: DESKTOP,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.goto(reportUrl);

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME);
  await expect(page.locator('.overall')).toContainText(
    /Overall score66\.7 \/ 100With MenuFluent76\.0 \+9\.3/,
  );
  await expect(section(page, 'Next steps').getByRole('listitem')).toHaveText(insights);
  await expect(section(page, 'Scores by category')).toContainText(
    'ask the kitchen about a dish? Often−19',
  );
  await expect(section(page, 'Top Opportunities').getByRole('listitem').first()).toContainText(
    /Menu Fluency60.*76 \+16/,
  );
  await expect(section(page, 'Improvements').getByRole('listitem')).toHaveCount(5);
  await expect(page.getByText('Projection scenario')).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(reportUrl);

  expect(await downloadPdf(page)).toMatchObject({
    name: 'Phở Đức’s b - MenuFluent report.pdf',
    pages: 1,
  });
  await page.getByRole('link', { name: 'Print version' }).click();
  await expect(page.getByText('BEST-CASE', { exact: true })).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME);
});

test('the revenue estimate follows its assumptions', async ({ page }) => {
  await page.goto('/assessment/dev/autofill');
  const estimate = section(page, 'Revenue estimate').getByRole('status');
  await expect(estimate).toContainText('$86,314');
  await page.getByLabel('Seats').fill('120');
  await expect(estimate).toContainText('$172,627');
  await page.reload();
  await expect(estimate).toContainText('$172,627');
  await page.getByLabel('Seats').fill('');
  await expect(estimate).not.toContainText('$');
  await expect(page.getByLabel('Seats')).toHaveAccessibleDescription(/Enter a number/);
});

test('assumptions that were edited on one report stay with it', async ({ page, local }) => {
  const [first, second] = [
    await storeAssessment(local.siteUrl),
    await storeAssessment(local.siteUrl),
  ];
  await page.goto(first.reportUrl);
  await page.getByLabel('Seats').fill('120');
  await expect(section(page, 'Revenue estimate')).toContainText('$172,627');
  await page.goto(second.reportUrl);
  await expect(section(page, 'Revenue estimate')).toContainText('$86,314');
  await page.goto(first.reportUrl);
  await expect(page.getByLabel('Seats')).toHaveValue('120');
});

test('the sample makes no server call and leaves the draft alone, until Start New Assessment', async ({
  page,
}) => {
  const calls = recordServerCalls(page);
  await page.goto('/assessment');
  await page.getByLabel('Restaurant name').fill('Half done');
  await page.waitForFunction(() => sessionStorage.getItem('assessmentDraft'));
  await page.getByRole('link', { name: 'See a sample report' }).click();

  await expect(page.getByText('This is a sample report')).toBeVisible();
  await expect(page).toHaveURL('/assessment/report');
  expect(await page.evaluate(() => sessionStorage.getItem('assessmentDraft'))).toContain(
    'Half done',
  );
  expect(calls).toEqual([]);

  await expect(page.getByRole('link', { name: 'Continue your draft' })).toBeVisible();
  await page.getByRole('link', { name: 'Start New Assessment' }).click();
  await expect(page.getByRole('button', { name: 'Clear Draft' })).toBeEnabled();
  await expect(page.getByLabel('Restaurant name')).toHaveValue('');
});

test('the sample opens with storage blocked', async ({ page }) => {
  await blockStorage(page);
  await page.goto('/assessment/dev/autofill');
  await expect(page.getByText('This is a sample report')).toBeVisible();
});

test('a restaurant with top marks is told so', async ({ page }) => {
  const categories = { menu: 90, training: 90, service: 90, upsell: 90, updates: 90, feedback: 85 };
  const state = {
    scores: { categories },
    insights: [],
    revenue: { base: 1, upliftPct: 1, uplift: 1 },
  };
  await page.addInitScript(
    (value) => sessionStorage.setItem('reportState', value),
    JSON.stringify(state),
  );
  await page.goto('/assessment/report');
  await expect(page.getByText('No critical improvements detected.')).toBeVisible();
  await expect(section(page, 'Top Opportunities').getByRole('listitem')).toHaveCount(0);
});

test.for([
  '/assessment/report',
  '/assessment/report?r=unknown',
  '/assessment/report/print',
  '/assessment/report/print?payload=e30',
])('%s has no report data', async (path, { page, expectedErrors }) => {
  expectedErrors.push(/404/);
  await page.addInitScript(() => sessionStorage.setItem('reportState', '{"scores":7}'));
  await page.goto(path);
  await expect(page.getByRole('heading', { name: 'No report data.' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Take assessment' })).toHaveAttribute(
    'href',
    '/assessment',
  );
  await expectAccessible(page);
});

test('a report that fails to load is not called missing, and can be retried', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  const { reportUrl } = await storeAssessment(local.siteUrl);
  await page.route('**/api/report?*', (route) => route.abort(), { times: 1 });
  await page.goto(reportUrl);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { name: 'Test Kitchen' })).toBeVisible();
});

test('an admin can switch the scenario', async ({ page, local }) => {
  await gotoSignedIn(page, await signedInClient(local, local.admin), '/assessment/dev/autofill');

  await expect(
    page.getByRole('button', { name: 'Typical', pressed: true }),
  ).toHaveAccessibleDescription(/Suggested/);
  for (const [name, projected] of [
    ['Conservative', '70.7'],
    ['Ambitious', '76.7'],
    ['Best-Case', '77.8'],
  ]) {
    await page.getByRole('button', { name }).click();
    await expect(page.locator('.overall .projected')).toHaveText(projected);
  }
  await expectAccessible(page);
});
