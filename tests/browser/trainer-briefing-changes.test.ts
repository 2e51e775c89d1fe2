import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { briefingOf, middayZone } from '../support/briefing.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { newCompany, workspaceOf } from '../support/company.ts';
import { accountsOn, button, heading, link, openAs } from '../support/trainer.ts';

async function restaurant(local) {
  const company = await newCompany(accountsOn(local), { timeZone: middayZone() });
  await company.addMenu(sampleMenu.map((item) => ({ ...item, id: '' })));
  const { items } = await workspaceOf(company.director);
  return { ...company, items, briefing: briefingOf(company) };
}

test('a change since the last reading is named on a cold open, and stays unread until a tap', async ({
  openPage,
  local,
}) => {
  const { briefing, items, hire } = await restaurant(local);
  const server = await hire('employee');
  const revisionRead = async () => (await briefing.read(server)).reading?.revision;
  const page = await openPage({ viewport: { width: 390, height: 664 } });
  await briefing.stock(items[1], 'out');
  await openAs(page, server, '/app');
  const wayOn = await link(page, 'Quick questions').boundingBox();
  expect(wayOn.y).toBeGreaterThan(540);
  const first = (await briefing.read()).revision;
  await expect.poll(revisionRead).toBe(first);

  const [{ name }] = items;
  const note = 'Party of 14 at 7:30, table 12 has a nut allergy.\nThe patio is shut.';
  await briefing.send('save_briefing_note', { note, was: '' });
  await briefing.post({ name, allergens: { crustaceans: 'contains' } });
  await briefing.stock(items[0], 'out');
  // The phone's copy is brought up to date on another screen.
  await page.goto('/app/menu');
  await expect(page.locator('.unread')).toBeVisible();
  for (const open of [() => link(page, 'Tonight, unread').click(), () => page.reload()]) {
    await open();
    await expect(page.locator('.briefing-change')).toContainText(`Sold out: ${name} (`);
    await expect(page.locator('.briefing-change')).toContainText(
      `New: ${name} (special). The note is new.`,
    );
    await expect(page.locator('.unread')).toBeVisible();
  }
  await expectAccessible(page);
  expect(await revisionRead()).toBe(first);
  await button(page, 'Got it').click();
  await expect.poll(revisionRead).toBe((await briefing.read()).revision);

  const glance = page.locator('.specials-glance');
  await expect(glance).toContainText(`${name} (special) Contains crustaceans.`);
  const { y, height } = await glance.boundingBox();
  expect(y + height).toBeLessThan(wayOn.y);
  await glance.click();
  await expect(heading(page, `${name} (special)`)).toBeInViewport();

  await briefing.post({ name: 'Crab Roll' });
  await page.reload();
  await expect(glance).toContainText('Crab Roll Ask the kitchen');

  const kept = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('last-read')));
  expect(await kept()).toHaveLength(1);
  await link(page, 'Account').click();
  await button(page, 'Sign out').click();
  await expect(heading(page, /Sign in/)).toBeVisible();
  expect(await kept()).toEqual([]);
});

test('a manager’s own change is not unread to them, and a colleague’s is', async ({
  page,
  local,
}) => {
  const { briefing, items, director } = await restaurant(local);
  const isRead = async () => {
    const { reading, revision } = await briefing.read();
    return reading?.revision === revision;
  };
  await briefing.stock(items[0], 'out');
  await briefing.stock(items[1], 'out');
  await openAs(page, director, '/app/manage/tonight');
  await expect.poll(isRead).toBe(true);
  await page.getByRole('searchbox').first().fill(items[2].name);
  await button(page, new RegExp(`^Sold out\\s*: ${items[2].name}`)).click();
  await expect.poll(async () => (await briefing.read()).soldOut).toHaveLength(3);
  await expect.poll(isRead).toBe(true);
  await link(page, 'Menu').click();
  await expect(heading(page, 'Menu')).toBeVisible();
  await expect(page.locator('.unread')).toBeHidden();

  await briefing.stock(items[3], 'out');
  await page.reload();
  await expect(page.locator('.unread')).toBeVisible();
});
