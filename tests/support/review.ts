import { expect } from './browser.ts';
import { workspaceOf } from './company.ts';
import { button, field, heading, link, managing } from './trainer.ts';

/** A director, about to import into a menu of these items. */
export async function picking(page, local, items = []) {
  const company = await managing(page, local, items);
  await link(page, 'Import').first().click();
  await expect(heading(page, 'Import a menu')).toBeVisible();
  return company;
}

export async function paste(page, text) {
  await field(page, 'Or paste the text').fill(text);
  await button(page, 'Read the text').click();
  await expect(heading(page, 'Check before importing')).toBeVisible();
}

/** The names of the items under review, as they are listed. */
export const listed = (page) => page.locator('.review-name');

export const entry = (page, name) =>
  page.getByRole('listitem').filter({ has: field(page, `Include ${name}`) });

export const open = (page, name) => entry(page, name).getByRole('button').first().click();

export const original = (page) => page.getByRole('region', { name: 'The original' });

export const importedItems = async ({ director }) => (await workspaceOf(director)).items;
