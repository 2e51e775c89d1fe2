import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { expireBriefings } from '../../netlify/lib/briefings.ts';
import { retention } from '../../src/domain/retention.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { formerPromises } from '../../src/domain/tonight/former-promises.ts';
import { trainingAt } from '../../src/domain/training/training.ts';
import { useBackend } from '../support/backend.ts';
import { ageBriefings, briefingOf, middayZone } from '../support/briefing.ts';
import { call, dish, newCompany, workspaceOf } from '../support/company.ts';
import { kitchenOf } from '../support/kitchen.ts';
import { bytesOf, givePhoto } from '../support/photos.ts';

const backend = useBackend();

const namesOf = (items) => items.map(({ name }) => name);
const REFUSED = { code: '42501' };

async function restaurant(items = [dish({ name: 'Fries' })]) {
  const company = await newCompany(backend.newAccount, { timeZone: middayZone() });
  await company.addMenu(items);
  const age = (days) => ageBriefings(backend.sql, company, days);
  return { company, age, ...briefingOf(company) };
}

test('a special reaches its own staff with its photo, and changes neither the menus nor the course', async () => {
  const { company, post, serve, read } = await restaurant();
  const server = await company.hire();
  const elsewhere = await company.hire('manager', { at: await company.addRestaurant('Annex') });
  const before = await workspaceOf(server);

  const crab = await post({ name: 'Crab', price: 31, allergens: { crustaceans: 'contains' } });
  await serve(crab, 'kept');
  const photo = await givePhoto(company.director, crab);
  const { specials, day } = await read(server);
  expect(specials).toMatchObject([{ name: 'Crab', price: 31, photo, endsOn: null }]);
  expect(await bytesOf(server, photo)).toBeDefined();
  expect((await workspaceOf(elsewhere)).specials).toEqual([]);

  const after = await workspaceOf(server);
  expect(after).toMatchObject({ stamp: before.stamp, menus: before.menus, items: before.items });
  expect(namesOf(trainingAt(after, after.restaurants[0], day).items)).toEqual(['Fries']);

  for (const outsider of [server, elsewhere]) {
    const theirs = briefingOf(company, outsider);
    await expect(theirs.post({ name: 'Mine' })).rejects.toMatchObject(REFUSED);
    await expect(theirs.serve(crab, 'off')).rejects.toMatchObject(REFUSED);
    await expect(theirs.send('past_specials')).rejects.toMatchObject(REFUSED);
  }
});

test('only a confirmation frees a special, and a change of words withdraws it', async () => {
  const { send, read } = await restaurant();
  const soup = dish({ name: 'Soup', allergens: { milk: 'free', soy: 'free' } });
  await send('save_special', { stated: itemRow(soup), version: 0, confirmed: { soy: 'free' } });
  expect((await read()).specials[0].allergens).toEqual({ soy: 'free' });

  const edit = { stated: { id: soup.id, description: 'With miso' }, version: 1, confirmed: {} };
  await send('save_special', edit);
  expect((await read()).specials[0].allergens).toEqual({});
  await expect(send('save_special', edit)).rejects.toMatchObject({ code: 'PT409' });
});

test('specials end with the day unless kept, with no sweep, and one comes back without its promises', async () => {
  const { company, post, serve, stock, read, send, age } = await restaurant();
  const tart = await post({
    name: 'Tart',
    leaveOut: 'Sesame: seeds',
    allergens: { milk: 'contains', sesame: 'removable', soy: 'free', fish: 'free' },
    diets: { pork: 'free' },
  });
  const [kept, dropped] = [await post({ name: 'Kept' }), await post({ name: 'Dropped' })];
  const photo = await givePhoto(company.director, tart);
  await serve(kept, 'kept');
  await serve(dropped, 'off');
  await stock(tart, 'out', true);
  expect(namesOf((await read()).specials)).toEqual(['Tart', 'Kept']);

  await age();
  expect(namesOf((await workspaceOf(company.director)).specials)).toEqual(['Kept']);
  expect(namesOf(await send('past_specials'))).toEqual(['Dropped', 'Tart']);

  await serve(tart, 'tonight');
  await serve(tart, 'tonight');
  const { specials, soldOut, day } = await read();
  const back = specials[1];
  expect([soldOut, back.photo, back.endsOn]).toEqual([[], photo, day]);
  expect(back.allergens).toEqual({ milk: 'contains', sesame: 'contains' });
  expect(back.diets.pork).toBeUndefined();

  const former = formerPromises(back);
  expect(former).toEqual({ allergens: ['fish', 'soy'], diets: ['pork'] });
  const confirmations = [{ id: back.id, version: back.version, ...former }];
  await call(company.director, 'confirm_free', { menu: back.menuId, confirmations });
  expect((await read()).specials[1].allergens).toMatchObject({ fish: 'free', soy: 'free' });

  const logged = await backend.sql(
    `select action from activity_log where company_id = $1 and action like 'special.%' order by id`,
    company.id,
  );
  expect(logged.map(({ action }) => action)).toEqual([
    'special.kept',
    'special.ended',
    'special.back',
  ]);
});

test('saving a special that ended meanwhile brings it back, free of only what that save confirms', async () => {
  const { post, send, read, age } = await restaurant();
  const { id } = await post({ name: 'Soup', allergens: { soy: 'free' } });
  await age();
  await send('save_special', { stated: { id, price: 9 }, version: 1, confirmed: { eggs: 'free' } });
  const [soup] = (await read()).specials;
  expect([soup.price, soup.allergens]).toEqual([9, { eggs: 'free' }]);
});

test('a special takes on its sauce’s allergens, and stays in the fryer until it is taken out', async () => {
  const fries = dish({ name: 'Fries', allergens: { crustaceans: 'free' } });
  const { company, post, read, age } = await restaurant([fries]);
  const kitchen = kitchenOf(company);
  const fryer = await kitchen.component('Fryer', {
    kind: 'equipment',
    marks: { crustaceans: 'free' },
    dishes: { Fries: 'fixed' },
  });
  const sauce = await kitchen.component('Aioli', { marks: { crustaceans: 'free' } });
  const allergens = { crustaceans: 'contains' };
  const crab = await post({ name: 'Crab', parts: [fryer, sauce], allergens });
  const { revision } = await read();
  await kitchen.component('Aioli', { marks: { eggs: 'contains' } });
  expect((await read()).specials[0].allergens).toMatchObject({ eggs: 'contains' });
  expect((await read()).revision).not.toBe(revision);

  await age(retention.specialDays + 2);
  await expireBriefings();
  expect((await read()).specials).toEqual([]);
  expect(await kitchen.statuses('crustaceans')).toEqual({ Fries: 'may_contain' });

  const [{ version }] = (await workspaceOf(company.director)).specials;
  await call(company.director, 'change_items', { changes: [{ id: crab.id, version, parts: [] }] });
  expect((await workspaceOf(company.director)).specials).toEqual([]);
  expect(await kitchen.statuses('crustaceans')).toEqual({ Fries: 'unknown' });
});

test('the specials’ menu cannot be renamed, shared or imported into, nor a menu’s item made a special', async () => {
  const fries = dish({ name: 'Fries' });
  const { company, post, send, read } = await restaurant([fries]);
  await post({ name: 'Crab' });
  const menu = (await read()).specials[0].menuId;
  const restaurants = [company.restaurant, await company.addRestaurant('Annex')];
  const stated_items = [itemRow(dish({ name: 'Stray' }))];
  for (const [name, parameters] of [
    ['change_menu', { menu, changes: { name: 'Dinner' } }],
    ['share_menu', { menu, restaurants }],
    ['import_items', { menu, revision: 1, stated_items, removed: [] }],
  ])
    await expect(call(company.director, name, parameters), name).rejects.toMatchObject(REFUSED);
  await expect(
    send('save_special', { stated: { id: fries.id }, version: 1, confirmed: {} }),
  ).rejects.toMatchObject(REFUSED);
  await expect(
    send('serve_special', { item: randomUUID(), serving: 'tonight' }),
  ).rejects.toMatchObject({ code: 'PT409' });
});

test('a special is not a new company’s first menu', async () => {
  const company = await newCompany(backend.newAccount);
  await briefingOf(company).post({ name: 'Crab', allergens: { soy: 'free' } });
  expect(await call(company.director, 'first_steps', { days: 30 })).toMatchObject({
    menu: false,
    allergens: false,
  });
});

test('the specials’ menu leaves room for a hundred others', async () => {
  const { company, post } = await restaurant();
  await post({ name: 'Crab' });
  await backend.sql(
    `with made as (insert into menus (company_id, name) select $1, 'Menu' from generate_series(1, 98) returning *)
     insert into restaurant_menus select company_id, $2, id from made`,
    company.id,
    company.restaurant,
  );
  await company.addMenu([]);
  await expect(company.addMenu([])).rejects.toThrow(/at most 100 menus/);
});

test('twenty stand at once, past ones weigh nothing on a phone, and the oldest are deleted', async () => {
  const { company, post, serve, send, age } = await restaurant();
  const [oldest, kept] = [await post({ name: 'Oldest' }), await post({ name: 'Kept' })];
  await serve(kept, 'kept');
  await age(retention.specialDays);
  const sizeOfCopy = async () => JSON.stringify(await workspaceOf(company.director)).length;
  const size = await sizeOfCopy();

  for (let count = 0; count < 19; count++) await post({ name: `Special ${count}` });
  await expect(post({ name: 'One more' })).rejects.toThrow(/at most 20 specials/);
  await expect(serve(oldest, 'tonight')).rejects.toThrow(/at most 20 specials/);

  await age(2);
  await expireBriefings();
  expect(await sizeOfCopy()).toBeCloseTo(size, -1.5);
  const past = namesOf(await send('past_specials'));
  expect([past.length, past.includes('Oldest')]).toEqual([19, false]);
});

test('a restaurant’s specials go with it', async () => {
  const { company } = await restaurant();
  const annex = await company.addRestaurant('Annex');
  const { post, send } = briefingOf(company, company.director, annex);
  const { id } = await post({ name: 'Crab' });
  await send('push_item', { item: id });
  await send('delete_restaurant');
  expect(await backend.sql('select from items where id = $1', id)).toEqual([]);
});
