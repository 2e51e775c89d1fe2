import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { storageKeys } from '../../src/lib/storage-keys.ts';
import { expect, expectAccessible, hydrated, test } from '../support/browser.ts';
import { call, workspaceOf } from '../support/company.ts';
import { waitForMail } from '../support/inbox.ts';
import { takeRound } from '../support/lesson.ts';
import {
  button,
  field,
  heading,
  link,
  newAddress,
  OFFLINE_ERRORS,
  openAs,
  PASSWORD,
  restaurantWith,
  signIn,
} from '../support/trainer.ts';

const SPANISH_PHONE = { locale: 'es-419' };

const savedFor = async (person) => (await workspaceOf(person)).member.language;
const choice = (page, name) => page.getByRole('radio', { name });
const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event('visibilitychange')));

const staffWords = (language) =>
  ['account', 'floor', 'lesson', 'staff'].map((name) => `${language}-${name}`);

/** The catalogues that the service worker holds, such as `es-staff`. */
const keptWords = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = name ? await (await caches.open(name)).keys() : [];
    const words = requests.flatMap(({ url }) => /\/words-(\w+-\w+)\./.exec(url)?.[1] ?? []);
    return navigator.serviceWorker.controller && words.sort();
  });

test('a choice made before joining lasts through the mail, another browser and the team', async ({
  page,
  openPage,
  local,
}) => {
  const company = await restaurantWith(local, sampleMenu);
  const email = newAddress();
  await page.goto(`/app/join/${await company.joinCode()}`);
  await field(page, 'Email').fill(email);
  await button(page, 'Create account').click();
  await button(page, 'Español').click();
  await expect(link(page, 'Acepta los Términos para continuar')).toBeVisible();
  await expect(page).toHaveTitle('Únete a Test Bistro | MenuFluent');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await expect(field(page, 'Correo')).toHaveValue(email);
  await expectAccessible(page);
  await page.getByRole('checkbox').check();
  await button(page, 'Crear cuenta').click();

  // The English page is where a template that predates Spanish leads.
  const { html } = await waitForMail(local, email);
  const other = await openPage();
  await other.goto(/href="([^"]+)"/.exec(html)[1].replace('/es?', '?'));
  await expect(heading(other, 'Confirma tu correo')).toBeVisible();
  await hydrated(other);
  await button(other, 'Guardar contraseña').click();
  await expect(heading(other, 'Hay algo que corregir')).toBeVisible();
  await expectAccessible(other);
  await field(other, 'Contraseña nueva').fill(PASSWORD);
  await button(other, 'Guardar contraseña').click();
  await field(other, 'Nombre').fill('Inés');
  await field(other, 'Apellido').fill('Peña');
  await button(other, 'Unirme al equipo').click();
  await expect(heading(other, 'Hola, Inés')).toBeVisible();
  const theirs = () => company.director.client.from('members').select().eq('email', email).single();
  await expect.poll(async () => (await theirs()).data.language).toBe('es');
});

test('a language follows its person to another phone, and is not left to the next', async ({
  page,
  openPage,
  local,
}) => {
  const company = await restaurantWith(local, sampleMenu);
  const { server } = company;
  const own = await openPage(SPANISH_PHONE);
  await own.goto('/app');
  await field(own, 'Correo').fill(server.email);
  await field(own, 'Contraseña').fill(server.password);
  await button(own, 'Iniciar sesión').click();
  await expect(heading(own, 'Hola, First')).toBeVisible();
  await expect.poll(() => savedFor(server)).toBe('es');

  // The restaurant's tablet is in English.
  await page.goto('/app/account');
  await field(page, 'Email').fill(server.email);
  await field(page, 'Password').fill(server.password);
  await button(page, 'Sign in').click();
  await expect(choice(page, 'Español')).toBeChecked();
  await page.goto('/app/sign-out');
  await expect(heading(page, 'Sign in')).toBeVisible();
  const next = await company.hire();
  await signIn(page, next);
  await expect.poll(() => savedFor(next)).toBe('en');

  // Their own phone does not undo a choice made elsewhere.
  await call(server, 'set_language', { language: 'en' });
  await comeBack(own);
  await expect(heading(own, 'Hello, First')).toBeVisible();
  await own.reload();
  await expect(heading(own, 'Hello, First')).toBeVisible();
  expect(await savedFor(server)).toBe('en');
});

test('a change keeps progress, unsent answers and what was typed', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/, ...OFFLINE_ERRORS);
  const { server } = await restaurantWith(local, sampleMenu);
  await openAs(page, server, '/app/learn/lesson');
  await page.locator('#step-heading').waitFor();
  await page.route('**/rpc/sync_answers', (route) => route.abort());
  await takeRound(page);

  const unsent = () =>
    page.evaluate(
      (prefix) => Object.entries(localStorage).filter(([key]) => key.startsWith(prefix)),
      storageKeys.unsentAnswer,
    );
  /** Every figure of the person's progress. */
  async function figures() {
    await page.goto('/app/learn');
    await page.locator('.practice-list').waitFor();
    const texts = await page.locator('.figures, .practice-list, .lesson-panel').allInnerTexts();
    return texts.join().match(/\d+/g);
  }
  const [before, answers] = [await figures(), new Map(await unsent())];
  expect(answers.size).toBeGreaterThan(0);

  await link(page, 'Account').click();
  await field(page, 'Last name').fill('Peña');
  await page.context().setOffline(true);
  await choice(page, 'Español').click();
  await expect(page.getByText('Changing language needs a connection.')).toBeVisible();
  await expect(choice(page, 'English')).toBeChecked();
  await page.context().setOffline(false);
  await choice(page, 'Español').click();
  await expect(field(page, 'Apellido')).toHaveValue('Peña');
  expect(await savedFor(server)).toBe('es');
  expect([await figures(), new Map(await unsent())]).toEqual([before, answers]);

  await page.unrouteAll();
  await comeBack(page);
  await expect.poll(unsent).toEqual([]);
  expect(await figures()).toEqual(before);
});

test('a phone keeps one language, which opens offline, and trades it for the other', async ({
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(...OFFLINE_ERRORS, /ERR_FAILED/);
  const { server } = await restaurantWith(local, sampleMenu);
  await call(server, 'set_language', { language: 'es' });
  const page = await openPage({ ...SPANISH_PHONE, serviceWorkers: 'allow' });
  const asked = [];
  page.context().on('request', (request) => asked.push(request.url()));
  await page.goto('/app');
  await field(page, 'Correo').fill(server.email);
  await field(page, 'Contraseña').fill(server.password);
  await button(page, 'Iniciar sesión').click();
  await expect(heading(page, 'Hola, First')).toBeVisible();
  await expect.poll(() => keptWords(page)).toEqual(staffWords('es'));
  expect(asked.filter((url) => url.includes('/words-en-'))).toEqual([]);

  async function opensOffline(stop, reference) {
    await page.context().setOffline(true);
    await page.goto('/app/learn/lesson');
    await expect(page.getByText(stop)).toBeVisible();
    await page.goto('/app/menu');
    await page.locator('summary', { hasText: 'Burrata' }).first().click();
    await expect(page.getByText(reference).first()).toBeAttached();
    await page.context().setOffline(false);
  }
  // A release that had only English asks for the new worker without naming a language.
  await page.evaluate(() =>
    navigator.serviceWorker.register('/app-worker.js', { scope: '/app' }).then(() => {}),
  );
  await expect.poll(() => keptWords(page)).toEqual(staffWords('en'));
  await page.reload();
  await expect.poll(() => keptWords(page)).toEqual(staffWords('es'));
  await opensOffline('Parar por ahora', 'Conocimiento general');

  await link(page, 'Cuenta').click();
  await choice(page, 'English').click();
  await expect.poll(() => keptWords(page)).toEqual(staffWords('en'));
  await opensOffline('Stop for now', 'General knowledge');

  // Signed out, the phone would be in Spanish. Offline, the words that it has are better than none.
  await page.context().setOffline(true);
  await page.context().route('**/words-es-*', (route) => route.abort());
  await page.goto('/app/sign-out');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sign in');
});

test('the words are asked for beside the code, and their failure is told in Spanish', async ({
  openPage,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const page = await openPage(SPANISH_PHONE);
  const { promise, resolve: release } = Promise.withResolvers();
  await page.route('**/trainer-app.*.js', (route) => promise.then(() => route.continue()));
  await page.route('**/words-*', (route) => route.abort());
  await Promise.all([
    page.waitForRequest('**/words-es-staff.*'),
    page.goto('/app', { waitUntil: 'commit' }),
  ]);
  await expect(page.getByRole('status')).toHaveText('Cargando...');
  await expect(page).toHaveTitle('Capacitación | MenuFluent');
  release();
  await expect(link(page, 'Recargar esta página')).toBeVisible();
});
