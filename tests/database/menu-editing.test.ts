import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { ALLERGENS } from '../../src/domain/menu/allergens.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { useBackend } from '../support/backend.ts';
import { call, dish, newCompany, workspaceOf } from '../support/company.ts';

const backend = useBackend();
let company;

beforeAll(async () => {
  company = await newCompany(backend.newAccount);
});

async function importInto(menu, items, { removed = [], revision } = {}) {
  const [row] = await backend.sql('select revision from menus where id = $1', menu);
  return call(company.director, 'import_items', {
    menu,
    revision: revision ?? row.revision,
    stated_items: items.map(itemRow),
    removed,
  });
}

test('the database knows the same allergens as the app, and no others', async () => {
  const all = Object.fromEntries(ALLERGENS.map((allergen) => [allergen, 'contains']));
  await company.addMenu([dish({ name: 'Everything', allergens: all })]);
  expect((await company.item('Everything')).allergens).toEqual(all);
  for (const allergens of [{ kiwi: 'contains' }, { milk: 'perhaps' }, ['milk']])
    await expect(company.edit('Everything', { allergens })).rejects.toThrow();
  for (const doubts of [{ kiwi: 'unsure' }, { milk: 'perhaps' }, { milk: ['twin'] }, ['milk']])
    await expect(company.edit('Everything', { allergens: {}, doubts })).rejects.toThrow();
  await expect(company.edit('Everything', {}, { kiwi: 'free' })).rejects.toThrow();
});

test('an import is all or nothing, its new menu included', async () => {
  await company.addMenu([dish({ name: 'Salad' })]);
  const before = await workspaceOf(company.director);
  await expect(
    company.addMenu([dish({ name: 'Fine' }), dish({ name: 'Too dear', price: -1 })]),
  ).rejects.toThrow();

  const salad = await company.item('Salad');
  const outdated = importInto(salad.menuId, [dish({ name: 'Fine' })], {
    removed: [salad.id],
    revision: 0,
  });
  await expect(outdated).rejects.toMatchObject({ code: 'PT409' });
  expect(await workspaceOf(company.director)).toEqual(before);
});

test('a menu of 5,000 items is saved and read whole, and takes no more', async () => {
  const large = await newCompany(backend.newAccount);
  const menu = await large.addMenu(
    Array.from({ length: 5000 }, (_, index) => dish({ name: `Dish ${index}` })),
  );
  const { items, stamp } = await workspaceOf(large.director);
  expect(items.map(({ name }) => name)).toEqual(
    Array.from({ length: 5000 }, (_, index) => `Dish ${index}`),
  );
  expect((await call(large.director, 'workspace', { known_stamp: stamp })).items).toBeNull();

  const oneMore = { menu, version: 0, stated: itemRow(dish({ name: 'One more' })), confirmed: {} };
  await expect(call(large.director, 'save_item', oneMore)).rejects.toThrow('at most 5,000');
});

test.each([
  [{ name: `Soup${' '.repeat(7_000_000)}` }, 'at most 300 characters'],
  [{ pairings: Array(300_000).fill('') }, 'at most 500 pairings'],
])('an item past a limit is refused in words (%#)', async (details, words) => {
  const item = dish({ name: 'Soup', ...details });
  const menu = await company.addMenu([]);
  const request = { menu, version: 0, stated: itemRow(item), confirmed: {} };
  await expect(call(company.director, 'save_item', request)).rejects.toThrow(words);
  await expect(importInto(menu, [item])).rejects.toThrow(words);
});

test('an item that was stored past a limit can be confirmed, and mended', async () => {
  const item = dish({ name: 'Padded' });
  const menu = await company.addMenu([item]);
  await backend.sql(
    `update items set pairings = array_fill(''::text, '{900}') where id = $1`,
    item.id,
  );
  const confirmations = [{ id: item.id, version: 1, allergens: ['milk'] }];
  await call(company.director, 'confirm_free', { menu, confirmations });
  expect((await company.edit('Padded', { pairings: [] })).allergens).toEqual({ milk: 'free' });
});

test('a rename at one restaurant leaves the pairings that another shares', async () => {
  const group = await newCompany(backend.newAccount);
  const annex = await group.addRestaurant('Annex');
  await group.addMenu([dish({ name: 'Chablis' }), dish({ name: 'Sole', pairings: ['Chablis'] })]);
  await group.addMenu([dish({ name: 'Chablis' })], { at: annex });
  const menu = await group.addMenu([dish({ name: 'Oysters', pairings: ['Chablis'] })]);
  const restaurants = [group.restaurant, annex];
  await call(group.director, 'save_menu', { menu, name: 'Shared', restaurants });

  const { menuId } = await group.item('Sole');
  const { items } = await workspaceOf(group.director);
  const wine = items.find((item) => item.menuId === menuId && item.name === 'Chablis');
  const stated = itemRow({ ...wine, name: 'Petit Chablis' });
  await call(group.director, 'save_item', { menu: menuId, version: 1, stated, confirmed: {} });
  expect((await group.item('Sole')).pairings).toEqual(['Petit Chablis']);
  expect((await group.item('Oysters')).pairings).toEqual(['Chablis']);
});

test('pairings follow a renamed item', async () => {
  await company.addMenu([dish({ name: 'Chablis' })]);
  await company.addMenu([dish({ name: 'Oysters', pairings: ['Chablis', 'Chablis Grand Cru'] })]);
  await company.edit('Chablis', { name: 'Petit Chablis' });
  expect((await company.item('Oysters')).pairings).toEqual(['Petit Chablis', 'Chablis Grand Cru']);
});

test('locations share a menu, and each runs out on its own', async () => {
  const group = await newCompany(backend.newAccount);
  const annex = await group.addRestaurant('Annex');
  const manager = await group.hire('manager', { at: annex });
  const soup = dish({ name: 'Soup' });
  const menu = await group.addMenu([soup]);
  await call(group.director, 'save_menu', {
    menu,
    name: 'Shared',
    restaurants: [group.restaurant, annex],
  });

  await call(manager, 'set_sold_out', { restaurant: annex, item: soup.id, is_sold_out: true });
  expect((await workspaceOf(await group.hire())).soldOut).toEqual([]);
  const ending = { menu, name: 'Shared', restaurants: [annex], ends_on: '2020-01-01' };
  await expect(call(manager, 'save_menu', ending)).rejects.toThrow('only a director');
  await expect(call(manager, 'delete_menu', { menu })).rejects.toThrow('only a director');
  await expect(
    call(manager, 'save_menu', { menu: randomUUID(), name: 'Nowhere', restaurants: [] }),
  ).rejects.toThrow('at least one');

  await group.addMenu([dish({ name: 'Annex only' })], { at: annex });
  await call(group.director, 'delete_restaurant', { restaurant: annex });
  expect(await backend.sql('select name from items where company_id = $1', group.id)).toEqual([
    { name: 'Soup' },
  ]);
});
