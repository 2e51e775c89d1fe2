import { expect, expectAccessible, gotoSignedIn, test } from '../support/browser.ts';
import { dish } from '../support/company.ts';
import {
  button,
  expectImported,
  field,
  keptOffline,
  link,
  managing,
  OFFLINE_ERRORS,
  upload,
} from '../support/trainer.ts';

const MENU = [
  dish({
    name: 'Scampi',
    description: 'Shrimp with garlic butter',
    allergens: { crustaceans: 'contains', peanuts: 'free', soy: 'free' },
  }),
  dish({ name: 'Amarone', kind: 'wine', description: 'Dried cherry and cocoa' }),
];
const SPANISH = 'Camarones con mantequilla de ajo y cacahuate';

test('a sheet of Spanish reaches a server’s card and offline search, until the English changes', async ({
  page,
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(...OFFLINE_ERRORS);
  const company = await managing(page, local, MENU);
  await link(page, 'Import').click();
  await upload(page, `Dish,Descripción\nScampi,${SPANISH}`);
  await button(page, 'Import').click();
  await expectImported(page, /1 changed/);
  const scampi = await company.item('Scampi');
  expect(scampi.allergens).toEqual({ crustaceans: 'contains', soy: 'free' });

  const phone = await openPage({ locale: 'es-MX', serviceWorkers: 'allow' });
  await gotoSignedIn(phone, (await company.hire()).client, '/app/learn');
  await link(phone, 'Empezar la lección').click();
  await expect(phone.locator('.card [lang=es]')).toHaveText(SPANISH);
  await expect(phone.locator('.card [lang=en]')).toHaveText('Shrimp with garlic butter');

  await keptOffline(phone);
  await phone.context().setOffline(true);
  await phone.goto('/app/menu');
  const found = phone.locator('.entry-name');
  await field(phone, 'Buscar en el menú').fill('cereza');
  await expect(found).toHaveText(['Amarone']);
  await field(phone, 'Buscar en el menú').fill('mariscos');
  await expect(found).toHaveText(['Scampi']);
  await expect(phone.locator('.entry-badges')).toContainText('Crustáceos: contiene');
  await expect(
    button(phone, 'Filtrar por alergia a los crustáceos y a los moluscos'),
  ).toBeVisible();
  await found.click();
  await expect(phone.locator('.facts [lang=es]')).toHaveText(SPANISH);
  await expectAccessible(phone);

  await page.goto(`/app/manage/menus/${scampi.menuId}/items/${scampi.id}`);
  await field(page, 'Description').fill('Shrimp with chili oil');
  await expect(field(page, 'The Spanish is still right')).not.toBeChecked();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByText('Check the Spanish')).toBeVisible();

  await phone.context().setOffline(false);
  await phone.reload();
  await field(phone, 'Buscar en el menú').fill('camarones');
  await expect(phone.locator('.entry-line')).toHaveText(['Shrimp with chili oil']);

  await field(phone, 'Buscar en el menú').fill('soy celiaco');
  await expect(button(phone, 'Filtrar por alergia al gluten')).toBeVisible();
  await field(phone, 'Buscar en el menú').fill('sin nueces');
  await expect(phone.locator('.notice')).toContainText('Pregunta en cocina.');
  await button(phone, /^Filtrar por alergia a los frutos secos.* y al cacahuate/).click();
  await button(phone, 'Borrar filtro').click();
  await expect(found).toHaveCount(MENU.length);
});
