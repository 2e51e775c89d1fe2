import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import Papa from 'papaparse';
import { expect, gotoSignedIn } from './browser.ts';
import { signedInClient } from './supabase.ts';

export async function fillLogin(page, { email, password }) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign In' }).click();
}

/** Follows a deep link through the login page, as a bookmark would. */
export async function logInTo(page, { siteUrl, adminPath, admin }, tab) {
  await page.goto(`${siteUrl}/${adminPath}/${tab}`);
  await page.waitForURL('**/admin/login');
  await fillLogin(page, admin);
  await expect(page.getByRole('navigation', { name: 'Admin' })).toBeVisible();
}

/** Opens a tab in a session of its own. */
export async function openAdmin(page, local, tab) {
  const client = await signedInClient(local, local.admin);
  await gotoSignedIn(page, client, `${local.siteUrl}/${local.adminPath}/${tab}`);
  await expect(page.getByRole('navigation', { name: 'Admin' })).toBeVisible();
}

export async function fillPost(page, fields) {
  const { Status, ...texts } = fields;
  for (const [label, value] of Object.entries(texts))
    await page.getByLabel(label, { exact: true }).fill(value);
  if (Status) await page.getByLabel('Status', { exact: true }).selectOption(Status);
}

export async function exportCsv(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export CSV' }).click(),
  ]);
  const text = await readFile(await file.path(), 'utf8');
  return { text, rows: Papa.parse(text, { header: true, skipEmptyLines: true }).data };
}

/** `npm run admin`, pointed at a Supabase the way it would be at a hosted one. */
export async function runAdminScript(local, ...args) {
  const env = {
    ...process.env,
    SUPABASE_URL: local.supabaseUrl,
    SUPABASE_PUBLISHABLE_KEY: local.publishableKey,
    SUPABASE_SECRET_KEY: local.secretKey,
  };
  return (await promisify(execFile)('npm', ['run', '--silent', 'admin', '--', ...args], { env }))
    .stdout;
}
