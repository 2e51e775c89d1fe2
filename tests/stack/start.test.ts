import { rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { listen } from '../../scripts/local/listen.ts';
import { fillAssessment, submitButton } from '../support/assessment.ts';
import { expect, test } from '../support/browser.ts';
import { waitForMail } from '../support/inbox.ts';
import { migratedDataDir, spawnForTest } from '../support/instance.ts';

async function refusalOf(env) {
  const instance = await spawnForTest(env);
  expect(await instance.exitCode()).toBe(1);
  return instance.output().trim().split('\n');
}

test('a visitor gets a report, a PDF and a mail, and the link and an open tab outlive a restart', async ({
  page,
  openPage,
}) => {
  const first = await spawnForTest();
  const local = await first.ready();
  const { DATA_DIR, PORT } = first.settings;
  expect(statSync(path.join(DATA_DIR, 'local.json')).mode & 0o777).toBe(0o600);
  for (const line of [local.siteUrl, local.inboxUrl, local.adminPath, local.admin.password])
    expect(first.output()).toContain(line);

  await page.goto(local.siteUrl);
  await page.getByRole('link', { name: 'Take the Free Assessment' }).first().click();
  await page.waitForURL('**/assessment');
  const { email } = await fillAssessment(page);
  await submitButton(page).click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Download PDF').click(),
  ]);
  expect(file.suggestedFilename()).toBe('Test Kitchen - MenuFluent report.pdf');
  const [link] = (await waitForMail(local, email)).text.match(/http\S+report\?r=\S+/);

  expect(await refusalOf({ DATA_DIR })).toEqual([
    expect.stringContaining('in use by another instance'),
  ]);

  await page.waitForLoadState('networkidle');
  await first.stop();
  for (const url of [local.siteUrl, local.inboxUrl, local.supabaseUrl])
    await expect(fetch(url)).rejects.toThrow();

  // As in a folder from before the port was noted.
  rmSync(path.join(DATA_DIR, 'database-port'));
  const second = await spawnForTest({ DATA_DIR, PORT });
  const again = await second.ready();
  expect(again).toEqual({ ...local, buildHookUrl: expect.any(String) });
  const later = await openPage();
  await later.goto(link);
  await expect(later.getByRole('heading', { name: 'Test Kitchen' })).toBeVisible();
  const statusInOpenTab = await page.evaluate(
    async ({ supabaseUrl, publishableKey: apikey }) =>
      (await fetch(`${supabaseUrl}/rest/v1/blog_posts`, { headers: { apikey } })).status,
    local,
  );
  expect(statusInOpenTab).toBe(200);
  await second.stop();
});

test('a busy port gets one clear line', async () => {
  const busy = await listen(0, (_, response) => response.end());
  const lines = await refusalOf({ PORT: String(busy.port) });
  await busy.close();
  expect(lines).toEqual([
    `Port ${busy.port} is in use. Stop what is using it, or set PORT to another.`,
  ]);
});

test('a missing or bad setting gets one clear line', async () => {
  expect(await refusalOf({ SUPABASE_URL: 'http://127.0.0.1:1' })).toEqual([
    expect.stringContaining('SUPABASE_SECRET_KEY is missing'),
  ]);
  expect(await refusalOf({ PORT: 'eighty' })).toEqual([
    expect.stringContaining('PORT must be a number'),
  ]);
  expect(await refusalOf({ ADMIN_PATH: 'blog', DATA_DIR: await migratedDataDir() })).toEqual([
    expect.stringContaining('ADMIN_PATH is already the path of a public page'),
  ]);
});
