import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { expect, expectAccessible, gotoSignedIn, test } from '../support/browser.ts';
import { call, dish, newCompany, workspaceOf } from '../support/company.ts';
import { pageWeight } from '../support/page-weight.ts';
import { readPdf } from '../support/pdf.ts';
import { plainPicture } from '../support/pictures.ts';
import {
  accountsOn,
  button,
  field,
  heading,
  link,
  OFFLINE_ERRORS,
  openAs,
} from '../support/trainer.ts';

const HOUR = 3_600_000;
const POLL_MS = 55_000;

/** Hours east of Greenwich where the clock now shows this hour. */
const offsetAt = (hour) => ((hour - new Date().getUTCHours() + 36) % 24) - 12;
/** These names count westwards. */
const zoneOf = (offset) => `Etc/GMT${offset > 0 ? '-' : '+'}${Math.abs(offset)}`;

async function restaurantAt(local, offset) {
  const company = await newCompany(accountsOn(local), { timeZone: zoneOf(offset) });
  await company.addMenu(sampleMenu.map((item) => ({ ...item, id: '' })));
  const server = await company.hire('employee', { firstName: 'Ana', lastName: 'Server' });
  const manage = (name, parameters) =>
    call(company.director, name, { restaurant: company.restaurant, ...parameters });
  const addSpecial = (details, confirmed = {}) =>
    manage('save_special', { stated: itemRow(dish(details)), version: 0, confirmed });
  return { ...company, server, manage, addSpecial };
}

const tab = (page, name) => page.locator('.trainer-nav').getByRole('link', { name, exact: true });

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    const visibilityState = value ? 'hidden' : 'visible';
    Object.defineProperty(document, 'visibilityState', {
      value: visibilityState,
      configurable: true,
    });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);

test('one shift: a special is posted, read and answered in Spanish, and is gone after 4 a.m.', async ({
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(...OFFLINE_ERRORS);
  const offset = offsetAt(2);
  const company = await restaurantAt(local, offset);

  const manager = await openPage();
  await openAs(manager, company.director, '/app/tonight');
  await link(manager, 'Write the briefing').click();
  await link(manager, 'Add a special').click();
  const photo = { name: 'duck.jpg', mimeType: 'image/jpeg', buffer: await plainPicture('red') };
  await manager.getByLabel('Choose a photo').setInputFiles(photo);
  await expect(manager.getByAltText('The chosen photo')).toBeVisible();
  await manager.getByLabel(/^Name/).fill('Duck Confit');
  await manager.getByLabel(/^Price/).fill('37');
  await manager.getByLabel(/^Description/).fill('Crisp leg, with cherries');
  await manager.getByText('More details').click();
  await manager.getByLabel(/Spanish/).fill('Pierna crujiente, con cerezas');
  await field(manager, 'Milk').selectOption('contains');
  await field(manager, 'Peanuts').selectOption('free');
  await button(manager, 'Post the special').click();
  await expect(manager.getByText('Read by 0 of 1.')).toBeVisible();

  const phone = await openPage({ locale: 'es-MX' });
  await phone.clock.install();
  await gotoSignedIn(phone, company.server.client, '/app');
  await expect(heading(phone, 'Hoy')).toBeVisible();
  const special = phone.getByRole('article');
  await expect(special).toContainText(/Duck Confit\s*37\s*Pierna crujiente, con cerezas/);
  await expect(special.getByRole('img')).toHaveJSProperty('naturalWidth', 300);
  await expect(special.locator('.contains')).toHaveText(/Contiene\s*Leche/);
  await expect(special.locator('.unknown')).toHaveText(/Pregunta en cocina\s*Los otros 13/);
  await expect(special.locator('.free')).toContainText('Cacahuate');
  await expectAccessible(phone);

  await link(phone, 'Preguntas rápidas').click();
  await expect(heading(phone, /al[eé]rg.*Duck Confit|Duck Confit.*al[eé]rg/)).toBeVisible();
  await button(phone, 'No lo sé').click();
  await expect(phone.locator('.feedback .contains')).toHaveText(/Contiene\s*Leche/);
  await expectAccessible(phone);
  await button(phone, 'Continuar').click();
  await expect(heading(phone, '¿Cuál es el precio de Duck Confit (especial)?')).toBeVisible();
  await button(phone, '37').click();
  await expect(phone.getByText('Así es.')).toBeVisible();
  await button(phone, 'Continuar').click();
  await button(phone, 'No lo sé').click();
  await button(phone, 'Continuar').click();
  await expect(phone.getByText('Aciertos: 1 de 3.')).toBeVisible();
  await expect(phone.locator('.seal')).toBeHidden();
  await expectAccessible(phone);
  await phone.locator('.lesson-actions a').click();
  await expect(link(phone, 'Acertaste 1 de 3: repetir')).toBeVisible();
  await link(phone, 'Lección').click();
  // The lesson has not begun: the questions were no part of it.
  await expect(link(phone, 'Empezar la lección')).toBeVisible();

  await manager.reload();
  await expect(manager.getByRole('list', { name: 'Has read it' })).toHaveText(
    /Ana Server.*1 of 3 right/,
  );

  // The phone is offline, so only its own clock can end the day.
  await tab(phone, 'Hoy').click();
  await expect(special).toBeVisible();
  await phone.context().setOffline(true);
  await phone.clock.fastForward(2 * HOUR);
  await expect(heading(phone, 'Aún no hay resumen del turno')).toBeVisible();
  await expect(special).toBeHidden();
  await expect(phone.getByText('Sin conexión. Actualizado hace 2 horas.')).toBeVisible();

  // The database's clock cannot be set, so the restaurant moves to where it is two hours later.
  expect((await workspaceOf(company.server)).specials).toHaveLength(1);
  await company.manage('save_restaurant', { name: company.name, time_zone: zoneOf(offset + 2) });
  expect((await workspaceOf(company.server)).specials).toEqual([]);
  await manager.reload();
  await expect(manager.getByText('There is nothing to read yet.')).toBeVisible();
});

test('an open phone tells of a change, spares a lesson, and sends a reading when it can', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(...OFFLINE_ERRORS);
  const company = await restaurantAt(local, offsetAt(12));
  const readers = () => company.manage('briefing_readers');
  const reading = async () => (await readers()).find(({ id }) => id === company.server.id).reading;
  await page.clock.install();
  await openAs(page, company.server, '/app');
  await link(page, 'Start the lesson').click();
  const step = await page.locator('#step-heading').textContent();

  await setHidden(page, true);
  await company.addSpecial({ name: 'Duck Confit', allergens: { soy: 'free' } }, { soy: 'free' });
  await setHidden(page, false);
  await expect(page.locator('.unread')).toBeAttached();
  await expect(page.locator('#step-heading')).toHaveText(step);
  await link(page, 'Stop for now').click();
  await expect(tab(page, 'Tonight, unread')).toBeVisible();
  await expect(heading(page, 'Hello, Ana')).toBeVisible();

  await setHidden(page, true);
  await setHidden(page, false);
  await expect(heading(page, 'Duck Confit')).toBeVisible();
  await expect(tab(page, 'Tonight')).toBeVisible();
  await expect.poll(reading).not.toBeNull();
  const first = await reading();

  const [{ id, name }] = (await workspaceOf(company.director)).items;
  await company.manage('set_stock', { item: id, stock: 'out', is_kept: true });
  await company.manage('serve_special', {
    item: (await workspaceOf(company.director)).specials[0].id,
    serving: 'kept',
  });
  await page.clock.fastForward(POLL_MS);
  await expect(page.getByRole('status')).toContainText(
    `The briefing has changed. Sold out: ${name}.`,
  );
  await expect(tab(page, 'Tonight, unread')).toBeVisible();
  await expectAccessible(page);

  await page.context().setOffline(true);
  await button(page, 'Got it').click();
  await expect(tab(page, 'Tonight')).toBeVisible();
  expect(await reading()).toEqual(first);
  await page.context().setOffline(false);
  await expect.poll(async () => (await reading()).revision).not.toBe(first.revision);

  await expect(page.getByText('Confirmed free')).toBeVisible();
  await page.context().setOffline(true);
  await page.clock.fastForward(25 * HOUR);
  await expect(page.getByRole('alert')).toContainText('too old to trust for allergies');
  await expect(page.getByRole('article')).toContainText('Ask the kitchen');
  await expect(page.getByText('Confirmed free')).toBeHidden();
});

test('a briefing is preloaded in place of Learn, within the first screen’s 180 kB', async ({
  openPage,
  local,
}) => {
  const company = await restaurantAt(local, offsetAt(12));
  await company.addSpecial({ name: 'Duck Confit', allergens: { milk: 'contains' } });
  const earlier = await openPage({ locale: 'es-MX' });
  await gotoSignedIn(earlier, company.server.client, '/app');
  await expect(heading(earlier, 'Duck Confit')).toBeVisible();

  const page = await openPage({ storageState: await earlier.context().storageState() });
  const { script, urls } = await pageWeight(page, '/app');
  await expect(heading(page, 'Duck Confit')).toBeVisible();
  console.log(`/app with a briefing: ${script.toFixed(1)} kB of script`);
  expect(script).toBeLessThanOrEqual(180);
  await expect(
    page.locator('head link[rel=modulepreload][href*="/tonight-screen."]'),
  ).not.toHaveCount(0);
  expect(urls.filter((url) => url.includes('/first-screen.'))).toEqual([]);
});

test('the briefing is on the pre-shift sheet, and runs as a quiz at line-up', async ({
  page,
  local,
}) => {
  const company = await restaurantAt(local, offsetAt(12));
  await company.addSpecial({ name: 'Duck Confit', price: 37, allergens: { milk: 'contains' } });
  await company.manage('save_briefing_note', { note: 'Party of 12 at eight.', was: '' });
  await openAs(page, company.director, '/app/progress/pre-shift');
  await expect(page.locator('.sheet-briefing')).toContainText(
    /Party of 12 at eight\.\s*Duck Confit · 37\.\s*Contains milk\.\s+For any other allergy.*Sold out: Nothing/,
  );
  expect((await readPdf(await page.pdf({ format: 'Letter' }))).pages).toBe(1);

  await link(page, 'Line-up').click();
  const answers = [];
  for (const number of [1, 2, 3]) {
    await expect(page.getByText(`Question ${number} of 3`)).toBeVisible();
    await expect(page.locator('.feedback')).toBeHidden();
    await button(page, 'Show the answer').click();
    answers.push(await page.locator('.feedback').textContent());
    if (number === 1) await expectAccessible(page);
    await button(page, number < 3 ? 'Next question' : 'Finish').click();
  }
  expect(answers).toEqual([expect.stringMatching(/^ContainsMilkAsk the kitchen/), '12', '37']);
  await expect(heading(page, 'Have a good service')).toBeVisible();
});
