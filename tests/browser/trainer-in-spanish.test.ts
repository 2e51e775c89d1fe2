import { globSync, readFileSync } from 'node:fs';
import { SAMPLE_RESTAURANT, sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { expect, gotoSignedIn, test } from '../support/browser.ts';
import { CATALOGUES, messagesOf } from '../support/catalogues.ts';
import { call, dish, newCompany, sendAnswers, unsent } from '../support/company.ts';
import { kitchenOf } from '../support/kitchen.ts';
import { accountsOn, button, link } from '../support/trainer.ts';

const NARROW_PHONE = { locale: 'es-MX', viewport: { width: 320, height: 640 } };

const wordsIn = (text) => new Set(text.toLowerCase().match(/\p{L}{2,}/gu));
const prose = (message) => message.replace(/\{\w+(\}|, \w+,)|\b(one|other) \{/g, ' ');

const messages = await messagesOf(...CATALOGUES);
const ids = new Set(messages.map(({ id }) => id));
/** Words that only the English has. They also give away English that is in no catalogue. */
const ENGLISH = wordsIn(messages.map(({ english }) => prose(english)).join(' ')).difference(
  wordsIn(messages.map(({ spanish }) => prose(spanish)).join(' ')),
);

/** Every route that the trainer's code declares, so that a new screen is walked too. */
const ROUTES = globSync('src/trainer/**/*.tsx').flatMap((file) =>
  Array.from(readFileSync(file, 'utf8').matchAll(/<Route path="([^"]+)"/g), ([, path]) => path),
);
const isPublic = (route) => /^\/(sample|join|sign-up)/.test(route);

const MENU = [
  dish({
    name: 'Ensalada César',
    section: 'Entradas',
    price: 12.5,
    description: 'Lechuga romana con aderezo de la casa',
    ingredients: 'lechuga, anchoa, nuez, queso',
    leaveOut: 'Tree nuts: nuez',
    allergens: { fish: 'contains', tree_nuts: 'removable', soy: 'may_contain', celery: 'free' },
  }),
  dish({ name: 'Tacos de camarón', price: 1250, allergens: { crustaceans: 'contains' } }),
  dish({ name: 'Viña Lejana', kind: 'wine', grapes: 'Malbec', glassPrice: 12, bottlePrice: 48 }),
  dish({ name: 'Paloma', kind: 'drink', price: 11, ingredients: 'tequila, toronja, sal' }),
];

/** All that a screen says to the eye or to a screen reader, folded away or not. */
function textsOn() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [document.title];
  const isSkipped = 'script, style, noscript, [lang=en], select[name=timeZone]';
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest(isSkipped)) texts.push(walker.currentNode.data);
  for (const name of ['aria-label', 'placeholder', 'title', 'alt', 'data-label'])
    for (const node of document.querySelectorAll(`[${name}]`)) texts.push(node.getAttribute(name));
  return texts;
}

function walking(page) {
  const faults = new Set();

  /** `allowed` are the words of a menu that is itself in English. */
  async function inspect(where, allowed = new Set()) {
    await expect(
      page.locator('h1:not(.visually-hidden), #step-heading').first(),
      where,
    ).toBeVisible();
    await expect(page.getByText(/^Cargando/)).toHaveCount(0);
    await page.locator('details').evaluateAll((all) => all.forEach((one) => (one.open = true)));
    await page.waitForLoadState('networkidle');
    for (const text of await page.evaluate(textsOn)) {
      const said = text.replace(/\S+@\S+|http\S+/g, '');
      const english = [...wordsIn(said).intersection(ENGLISH).difference(allowed)];
      if (english.length > 0) faults.add(`${where}: “${english}” in “${text}”`);
      if (text.split(/\s/).some((word) => ids.has(word))) faults.add(`${where}: hash in “${text}”`);
    }
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    if (width > NARROW_PHONE.viewport.width) faults.add(`${where}: ${width} px wide`);
  }

  /** A dialog stands after the button that opens it. Gives how many there were. */
  async function inspectDialogs(where) {
    const openers = await page.locator('button:has(+ dialog):visible:enabled').all();
    for (const opener of openers) {
      await opener.click();
      const dialog = page.getByRole('dialog');
      const name = `${where}, “${await dialog.getByRole('heading').first().innerText()}”`;
      await inspect(name);
      if (await dialog.evaluate((one) => one.scrollWidth > one.clientWidth))
        faults.add(`${name}: too wide`);
      await page.keyboard.press('Escape');
      await expect(dialog).toBeHidden();
    }
    return openers.length;
  }

  /** Within the page, since loading it anew for each screen would triple the test. */
  async function open(path) {
    await page.evaluate(() => history.pushState(null, '', '/app/nada'));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Aquí no hay nada');
    await page.evaluate((to) => history.pushState(null, '', `/app${to}`), path);
    await expect(page.getByRole('heading', { name: 'Aquí no hay nada', exact: true })).toBeHidden();
  }
  return { faults, inspect, inspectDialogs, open };
}

test('every screen of a member is in Spanish, and fits the narrowest phone', async ({
  openPage,
  local,
  expectedErrors,
}) => {
  const company = await newCompany(accountsOn(local), { name: 'La Fonda' });
  const { director, restaurant } = company;
  const menuId = await company.addMenu(MENU, { menuName: 'Cena' });
  const server = await company.hire('employee', { firstName: 'Inés', lastName: 'Peña' });
  await sendAnswers(server, [unsent(MENU[0], restaurant, { outcome: 'wrong' })]);
  const componentId = await kitchenOf(company).component('Alioli', {
    ingredients: 'huevo, ajo',
    marks: { eggs: 'contains' },
    dishes: { 'Tacos de camarón': 'optional' },
  });
  const special = dish({ name: 'Aguachile', price: 18, allergens: { crustaceans: 'contains' } });
  const stated = itemRow(special);
  await call(director, 'save_special', { restaurant, stated, version: 0, confirmed: {} });
  await call(director, 'set_sold_out', { restaurant, item: MENU[3].id, is_sold_out: true });
  const values = { menuId, componentId, itemId: MENU[0].id, memberId: server.id };
  Object.assign(values, { stage: 1, track: 'server' });

  const page = await openPage(NARROW_PHONE);
  const { faults, inspect, inspectDialogs, open } = walking(page);
  await gotoSignedIn(page, director.client, '/app/menu');
  await inspect('/menu');
  // The bar is fixed, so a tab that overflows it would not widen the page.
  const lastTab = await link(page, 'Administrar').boundingBox();
  expect(lastTab.x + lastTab.width).toBeLessThanOrEqual(NARROW_PHONE.viewport.width + 0.5);
  expect(ROUTES.length).toBeGreaterThan(30);
  let dialogs = 0;
  for (const route of ROUTES.filter((one) => !isPublic(one))) {
    const known = route.includes('specials') ? { ...values, itemId: special.id } : values;
    await open(route.replace('/*?', '').replace(/:(\w+)/g, (_, name) => known[name]));
    await inspect(route);
    dialogs += await inspectDialogs(route);
  }
  expect(dialogs).toBeGreaterThan(10);

  await open('/manage/menus/import');
  const rows = 'Nombre,Precio,Ingredientes,Alérgenos\nFlan,8,"leche, huevo",leche\nFlan,x,,\n';
  const file = { name: 'postres.csv', mimeType: 'text/csv', buffer: Buffer.from(rows) };
  await page.locator('input[type=file]').first().setInputFiles(file);
  await page.getByText('Flan').first().waitFor({ state: 'attached' });
  await inspect('an import');

  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/api/teamProgress*', (route) => route.abort());
  await open('/progress/team');
  await expect(page.getByText(/^No pudimos cargar/).first()).toBeVisible();
  await inspect('a failure');
  expect([...faults]).toEqual([]);
});

test('so is every screen of a visitor', async ({ openPage, local }) => {
  const company = await newCompany(accountsOn(local), { name: 'La Fonda' });
  const code = await company.joinCode();
  const page = await openPage(NARROW_PHONE);
  const { faults, inspect } = walking(page);
  const written = sampleMenu.flatMap(Object.values).filter((value) => typeof value === 'string');
  const ofSample = wordsIn([SAMPLE_RESTAURANT, ...written].join(' '));

  for (const route of ROUTES.filter(isPublic)) {
    await page.goto(`/app${route.replace(':code', code)}`);
    await inspect(route, route.startsWith('/sample') ? ofSample : undefined);
  }
  for (const [path, action] of [
    ['/app/sign-up', 'Crear cuenta'],
    ['/app', 'Iniciar sesión'],
    ['/reset-password', 'Guardar contraseña'],
  ]) {
    await page.goto(path);
    await button(page, action).click();
    await expect(page.locator('.error-summary')).toBeVisible();
    await inspect(`${path}, refused`);
  }
  await gotoSignedIn(page, (await accountsOn(local)()).client, '/app/sign-in');
  await inspect('about to join');
  await link(page, 'Ahora no').click();
  await expect(button(page, 'Crear restaurante')).toBeVisible();
  await inspect('on no team');
  expect([...faults]).toEqual([]);
});
