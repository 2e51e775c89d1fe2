import { expect, test } from 'vitest';
import sweep from '../../netlify/functions/sweep.ts';
import { hasAllergenNews } from '../../src/domain/menu/allergen-news.ts';
import { MOST_SEVERE_FIRST } from '../../src/domain/menu/allergens.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { allergenNewsOn, dishes, named, postSpecial } from '../support/allergen-news.ts';
import { useBackend } from '../support/backend.ts';
import { call, workspaceOf } from '../support/company.ts';
import { kitchenOf } from '../support/kitchen.ts';
import { startPushService, subscribe } from '../support/push.ts';

const backend = useBackend({ ALLOW_PRIVATE_WEBHOOKS: 'true' });
const { serving, queuedFor, subjectsTo, sendNow } = allergenNewsOn(backend);

test('a new warning goes at once, by push or by mail, to all active staff but whoever saved it', async () => {
  const company = await serving([named('Soup')]);
  const { director, server, hire, restaurant } = company;
  const [cook, former, manager] = [await hire(), await hire(), await hire('manager')];
  await call(former, 'leave_company');
  await call(cook, 'set_language', { language: 'es' });
  const phone = await subscribe(backend, cook, (await startPushService()).newPhone());
  await call(director, 'change_reminder_hours', {
    restaurant,
    changes: { sends_reminders: false, quiet_from: '00:00', quiet_until: '00:00' },
  });

  await kitchenOf(company, manager).dish('Soup', { marks: { sesame: 'contains' } });
  await sendNow(manager);

  expect(phone.messages).toMatchObject([
    {
      title: 'Cambio de alérgenos en Test Bistro',
      body: 'Soup (ajonjolí). Revisa la app antes de responderle a un cliente.',
      url: `/app/menu/changes?restaurant=${restaurant}`,
      silent: false,
    },
  ]);
  expect([server, cook, former, manager].map(subjectsTo)).toEqual([['Soup'], [], [], []]);
  expect(await call(cook, 'recent_allergen_changes', { restaurant })).toMatchObject({
    count: 1,
    items: [{ name: 'Soup', was: { sesame: 'unknown' }, allergens: { sesame: 'contains' } }],
  });
});

test('in quiet hours it still goes, without a sound', async () => {
  const { server, kitchen, restaurant } = await serving([named('Soup')]);
  const phone = await subscribe(backend, server, (await startPushService()).newPhone());
  await backend.sql(
    `update restaurants set quiet_from = (now() at time zone time_zone - interval '1 hour')::time,
       quiet_until = (now() at time zone time_zone + interval '1 hour')::time where id = $1`,
    restaurant,
  );
  await kitchen.dish('Soup', { marks: { soy: 'may_contain' } });
  await sweep();
  expect(phone.messages).toMatchObject([{ silent: true }]);
});

test('the app and the database agree: every change of status is news, but an unknown confirmed free', async () => {
  const pairs = MOST_SEVERE_FIRST.flatMap((from) => MOST_SEVERE_FIRST.map((to) => [from, to]));
  const marks = (status) => (status === 'unknown' ? {} : { soy: status });
  const items = pairs.map((pair) => named(pair.join(' to '), marks(pair[0])));
  const { director, restaurant } = await serving(items);
  const after = items.map((item, at) => ({ ...item, allergens: marks(pairs[at][1]) }));
  for (const { id, allergens } of after)
    await backend.sql(
      'update items set allergens = $2::text::jsonb where id = $1',
      id,
      JSON.stringify(allergens),
    );

  const { items: noted } = await call(director, 'recent_allergen_changes', { restaurant });
  const expected = after.filter((item) => hasAllergenNews(items, [item])).map(({ name }) => name);
  expect(noted.map(({ name }) => name).sort()).toEqual(expected.sort());
  expect(expected).toHaveLength(19);
  expect(expected).not.toContain('unknown to free');
});

test('a new menu, a price, a confirmation and a dish that is not on today are no news', async () => {
  const { server, kitchen, edit, addMenu, restaurant } = await serving([
    named('Soup'),
    named('Winter pie', { milk: 'contains' }, { endsOn: '2020-01-01' }),
  ]);
  await addMenu([named('Tart', { eggs: 'contains', soy: 'free' })], { menuName: 'Desserts' });
  await edit('Soup', { price: 9 });
  await kitchen.dish('Soup', { marks: { soy: 'free' } });
  await kitchen.dish('Winter pie', { marks: { fish: 'contains' } });
  expect(await queuedFor(server)).toEqual([]);
  expect((await call(server, 'recent_allergen_changes', { restaurant })).count).toBe(0);

  await edit('Tart', { ingredients: 'a new crust' });
  expect(await queuedFor(server)).toEqual([[1, 'Tart: soy']]);
});

test('a sauce that reworks many dishes on two menus is one notice, which counts each dish once', async () => {
  const { server, kitchen, addMenu, id } = await serving(dishes(12));
  await addMenu(dishes(3), { menuName: 'Lunch' });
  const aioli = await kitchen.component('Aioli');
  await backend.sql('update items set parts = array[$2::uuid] where company_id = $1', id, aioli);

  await kitchen.component('Aioli', { marks: { eggs: 'contains' } });
  const named8 = dishes(8).map(({ name }) => `${name}: eggs`);
  expect(await queuedFor(server)).toEqual([[12, ...named8]]);
  await sweep();
  expect(subjectsTo(server)).toEqual(['Dish 10 and 11 more']);
  expect(backend.smtp.mailTo(server.email)[0].text).toContain('And 4 more.');
});

test('what goes into a shared fryer is announced with what it reaches, in one notice', async () => {
  const { server, kitchen } = await serving([named('Fries'), named('Calamari')]);
  await kitchen.component('Fryer', {
    kind: 'equipment',
    dishes: { Fries: 'fixed', Calamari: 'fixed' },
  });
  await kitchen.dish('Calamari', { marks: { molluscs: 'contains' } });
  expect(await queuedFor(server)).toEqual([[2, 'Calamari: molluscs', 'Fries: molluscs']]);
});

test('an import is one notice, with new warnings before withdrawn promises', async () => {
  const items = [named('Aspic', { soy: 'free' }), named('Ziti')];
  const { server, director, menu } = await serving(items);
  await call(director, 'import_items', {
    menu,
    revision: (await workspaceOf(director)).menus[0].revision,
    stated_items: [
      { id: items[0].id, ingredients: 'veal' },
      { id: items[1].id, allergens: { milk: 'contains', wheat: 'contains' } },
      itemRow(named('New dish')),
    ],
    removed: [],
  });
  expect(await queuedFor(server)).toEqual([[2, 'Ziti: wheat', 'Aspic: soy']]);
});

test('a dish and its lunch copy, saved one after the other, are told once; a second change is told again', async () => {
  const [dinner, lunch] = [named('Caesar'), named('Caesar', { milk: 'contains', fish: 'free' })];
  const { server, addMenu } = await serving([dinner]);
  await addMenu([lunch], { menuName: 'Lunch' });
  const mark = ({ id }, fish) =>
    backend.sql(
      `update items set allergens = jsonb_strip_nulls(allergens || jsonb_build_object('fish', $2::text)) where id = $1`,
      id,
      fish,
    );

  await mark(lunch, null);
  await mark(dinner, 'contains');
  await sweep();
  expect(subjectsTo(server)).toEqual(['Caesar']);

  await mark(lunch, 'may_contain');
  await sweep();
  expect(subjectsTo(server)).toEqual(['Caesar', 'Caesar']);
});

test('each restaurant that serves the menu hears, someone at two of them once, and no other', async () => {
  const { server, director, menu, restaurant, addRestaurant, hire, kitchen } = await serving([
    named('Soup'),
  ]);
  const [second, third] = [await addRestaurant('Second'), await addRestaurant('Third')];
  await backend.sql(
    'insert into restaurant_menus select company_id, $2, id from menus where id = $1',
    menu,
    second,
  );
  const [there, elsewhere] = [
    await hire('employee', { at: second }),
    await hire('employee', { at: third }),
  ];
  await call(director, 'set_member_role', {
    member: server.id,
    role: 'employee',
    restaurants: [restaurant, second],
  });

  await kitchen.dish('Soup', { marks: { soy: 'contains' } });
  const told = [[1, 'Soup: soy']];
  expect(await Promise.all([server, there, elsewhere].map(queuedFor))).toEqual([told, told, []]);
  await expect(call(elsewhere, 'recent_allergen_changes', { restaurant })).rejects.toMatchObject({
    code: '42501',
  });
});

test('a special is news when it changes while it is on, and not as it comes back', async () => {
  const company = await serving([named('Soup')]);
  const special = await postSpecial(company, 'Halibut', { soy: 'free' });
  for (const serving of ['off', 'tonight']) await special.serve(serving);
  expect(await queuedFor(company.server)).toEqual([]);

  await special.mark({ fish: 'contains' });
  expect(await queuedFor(company.server)).toEqual([[1, 'Halibut: fish']]);
});

test('the list says what an allergen is now, whatever was announced, and is kept for a week', async () => {
  const { server, kitchen, restaurant, edit, id } = await serving([named('Soup')]);
  const listed = async () => (await call(server, 'recent_allergen_changes', { restaurant })).items;
  await kitchen.dish('Soup', { marks: { milk: 'free' } });
  await edit('Soup', { ingredients: 'cream again' });
  expect(await listed()).toMatchObject([{ was: { milk: 'free' }, allergens: { milk: 'unknown' } }]);
  await sweep();
  for (const { subject, text } of backend.smtp.mailTo(server.email))
    expect(subject + text.split('See what changed')[0]).not.toMatch(/free|contain/i);
  expect(subjectsTo(server)).toEqual(['Soup', 'Soup']);

  await backend.sql(
    `update allergen_changes set changed_at = now() - interval '8 days' where company_id = $1`,
    id,
  );
  await sweep();
  expect(await listed()).toEqual([]);
});
