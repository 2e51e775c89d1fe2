import { openAdmin } from '../support/admin.ts';
import { fillAssessment, storeAssessment, submitButton } from '../support/assessment.ts';
import { expect, expectAccessible, recordServerCalls, test } from '../support/browser.ts';
import { downloadPdf, readPdf, widestNames } from '../support/pdf.ts';

test.for(widestNames)(
  'the print page for %s is one page on Letter and A4, and calls the server only for the PDF',
  async (name, { page }) => {
    const calls = recordServerCalls(page);
    const long = (word) => word.padEnd(120, 'W');
    const categories = {
      menu: 10,
      training: 10,
      service: 10,
      upsell: 10,
      updates: 10,
      feedback: 10,
    };
    const restaurant = {
      name,
      contactName: long('Owner'),
      location: long('Somewhere'),
    };
    const scores = { categories, overall: 10 };
    const earlier = { scores, createdAt: Date.UTC(2026, 8, 30, 12), timeZone: 'UTC' };
    const payload = Buffer.from(JSON.stringify({ v: 1, restaurant, scores, earlier }));
    await page.goto(`/assessment/report/print?payload=${payload.toString('base64url')}`);
    await expect(page.locator('.sheet-opportunities li')).toHaveCount(3);
    await expect(page.locator('.sheet')).toContainText('On September 30, 2026 you scored 10.0');
    await expectAccessible(page);

    for (const format of ['Letter', 'A4']) {
      const { pages, text } = await readPdf(await page.pdf({ format }));
      expect(pages).toBe(1);
      expect(text).toContain('estimates, not guarantees');
      expect(text).not.toContain('Download PDF');
    }
    expect(calls).toEqual([]);
    expect((await downloadPdf(page)).text).toContain('Somewhere');
  },
);

// At any hour, one of these two is on another day than New York, and they are never on the same.
const ZONES = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'];

async function expectDated(page, local, reportUrl, timeZone) {
  const token = new URL(reportUrl).searchParams.get('r');
  const { createdAt } = await (await fetch(`${local.siteUrl}/api/report?token=${token}`)).json();
  const date = new Date(createdAt).toLocaleDateString('en-US', { dateStyle: 'long', timeZone });

  await page.goto(reportUrl);
  await expect(page.locator('.report-header')).toContainText(date);
  expect((await downloadPdf(page)).text).toContain(date);
  await page.getByRole('link', { name: 'Print version' }).click();
  await expect(page.locator('.sheet')).toContainText(date);
  expect((await downloadPdf(page)).text).toContain(date);
}

test('a report keeps the date of the visitor who made it, wherever it is read', async ({
  openPage,
  local,
}) => {
  const visitor = await openPage({ timezoneId: ZONES[0] });
  await visitor.goto('/assessment');
  await fillAssessment(visitor);
  await submitButton(visitor).click();
  await visitor.waitForURL(/report\?r=/);
  await expectDated(await openPage({ timezoneId: ZONES[1] }), local, visitor.url(), ZONES[0]);
});

test.for(ZONES)(
  'a report with no zone takes its reader’s: %s',
  async (timezoneId, { openPage, local }) => {
    const { reportUrl } = await storeAssessment(local.siteUrl);
    await expectDated(await openPage({ timezoneId }), local, reportUrl, timezoneId);
  },
);

test('an unknown PDF link opens a page with a way forward', async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  expect((await page.goto('/api/reportPdf?token=unknown')).status()).toBe(404);
  await expect(page.getByRole('heading')).toHaveText('No report data.');
  await expectAccessible(page);
  expect(
    await page.evaluate(async () => (await document.fonts.load('500 1em Newsreader')).length),
  ).toBe(1);
  await page.getByRole('link', { name: 'Take assessment' }).click();
  await expect(page).toHaveURL('/assessment');
});

test('an admin’s downloads carry the sign-in, from the list, the report and the print page', async ({
  page,
  local,
}) => {
  await storeAssessment(local.siteUrl);
  const tokens = [];
  page.on('request', (request) => {
    if (request.url().includes('/api/reportPdf')) tokens.push(request.headers().authorization);
  });
  await openAdmin(page, local, 'assessments');
  const first = (name) => page.getByRole('link', { name, exact: true }).first();

  await Promise.all([page.waitForEvent('download'), first('PDF').click()]);
  await first('Open Report').click();
  await downloadPdf(page);
  await first('Print version').click();
  await expect(page.locator('.sheet')).toBeVisible();
  await downloadPdf(page);
  expect(tokens.map((token) => token?.split(' ')[0])).toEqual(['Bearer', 'Bearer', 'Bearer']);
});

test('a PDF that fails in the admin’s list says so in place', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await storeAssessment(local.siteUrl);
  await openAdmin(page, local, 'assessments');
  await page.route('**/api/reportPdf?*', (route) => route.abort());
  await page.getByRole('link', { name: 'PDF', exact: true }).first().click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('couldn’t make the PDF');
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
});
