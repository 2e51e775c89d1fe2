import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { inject } from 'vitest';
import { expect, gotoSignedIn } from './browser.ts';
import { newCompany } from './company.ts';
import { waitForMail } from './inbox.ts';
import { signedInClient, visitorClient } from './supabase.ts';

export const PASSWORD = 'a long enough password';

export const newAddress = () => `user-${randomUUID()}@example.test`;

export async function confirmationLink(local, email) {
  const { html } = await waitForMail(local, email, /Confirm/);
  return new URL(/href="([^"]+)"/.exec(html)[1]);
}

/** For `newCompany` on a running site: makes accounts and confirms them by their mail. */
export const accountsOn = (local) => async () => {
  const credentials = { email: newAddress(), password: PASSWORD };
  const client = visitorClient(local);
  const signedUp = await client.auth.signUp(credentials);
  if (signedUp.error) throw signedUp.error;
  const { searchParams } = await confirmationLink(local, credentials.email);
  const { error } = await client.auth.verifyOtp({
    type: 'signup',
    token_hash: searchParams.get('token_hash'),
  });
  if (error) throw error;
  return { ...credentials, client };
};

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (page, name) =>
  page.getByRole('link', { name, exact: typeof name === 'string' });
export const heading = (page, name) =>
  page.getByRole('heading', { name, exact: typeof name === 'string' });
export const field = (page, label) => page.getByLabel(label, { exact: true });

export async function signIn(page, { email, password }, path = '/app/menu') {
  await page.goto(path);
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Sign in').click();
  await expect(page.getByRole('navigation', { name: 'Trainer' })).toBeVisible();
}

/** The same without the form, in a session of its own. */
export async function openAs(page, { email, password }, path = '/app/menu') {
  await gotoSignedIn(page, await signedInClient(inject('local'), { email, password }), path);
  await expect(page.getByRole('navigation', { name: 'Trainer' })).toBeVisible();
}

export async function restaurantWith(local, menu) {
  const company = await newCompany(accountsOn(local));
  await company.addMenu(menu.map((item) => ({ ...item, id: '' })));
  return {
    ...company,
    server: await company.hire('employee', { firstName: 'First', lastName: 'Server' }),
  };
}

export async function managing(page, local, items, name) {
  const company = await newCompany(accountsOn(local), { name });
  const menu = await company.addMenu(items);
  await openAs(page, company.director, `/app/manage/menus/${menu}`);
  return company;
}

export const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** All that the site keeps in this browser profile, as text. */
export async function storedOn(page) {
  return JSON.stringify(await page.context().storageState({ indexedDB: true }));
}

export const upload = (page, text) =>
  page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'menu.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

/** The preview shows the same summary, so it proves nothing until the screen has changed. */
export async function expectImported(page, summary) {
  await expect(heading(page, 'Imported')).toBeVisible();
  await expect(page.getByText(summary)).toBeVisible();
  await expect(link(page, 'See the items')).toBeVisible();
}

export async function downloaded(page, label) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFile(await file.path(), 'utf8');
}

/** What the browser logs for a request that could not be made. */
export const OFFLINE_ERRORS = [/ERR_INTERNET_DISCONNECTED/, /Failed to fetch/];

/** A public page asks whether the signed-in account is an admin. */
export const NO_ADMIN = /status of 403/;
