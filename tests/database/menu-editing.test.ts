import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { allergensAfter, recipeOf } from '../../src/domain/menu/allergen-rules.ts';
import { ALLERGENS, allergensThatAre } from '../../src/domain/menu/allergens.ts';
import { itemRow } from '../../src/lib/trainer/rows.ts';
import { useBackend } from '../support/backend.ts';
import { call, dish, newCompany, workspaceOf } from '../support/company.ts';
import { recipe, someAllergens } from '../support/menu-arbitraries.ts';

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

const step = fc.record({
  by: fc.constantFrom('edit', 'import', 'confirm'),
  recipe: fc.option(recipe, { freq: 2 }),
  allergens: someAllergens(),
});

test('no edit or import makes anything free, and a new recipe withdraws what was', async () => {
  const menu = await company.addMenu([]);
  let confirmationsKept = 0;

  const property = fc.property(fc.array(step, { minLength: 3, maxLength: 8 }), async (steps) => {
    const start = dish({ name: 'Soup' });
    await importInto(menu, [start]);
    const stored = async () =>
      (await backend.sql('select * from items where id = $1', start.id))[0];
    /** Each allergen that was confirmed, and of which recipe. */
    const vouched = new Map();

    for (const { by, recipe: changed, allergens } of steps) {
      const was = await stored();
      const stated = {
        ...start,
        ingredients: was.ingredients,
        description: was.description,
        ...changed,
        allergens: { ...was.allergens, ...allergens },
      };
      if (by === 'confirm') {
        const named = ['milk', ...Object.keys(allergens)];
        await call(company.director, 'confirm_free', {
          menu,
          confirmations: [{ id: was.id, version: was.version, allergens: named }],
        });
        for (const allergen of named.filter((one) => !was.allergens[one]))
          vouched.set(allergen, recipeOf(was));
      } else {
        if (by === 'import') await importInto(menu, [stated]);
        else
          await call(company.director, 'save_item', {
            menu,
            version: was.version,
            stated: itemRow(stated),
            confirmed: {},
          });
        expect((await stored()).allergens).toEqual(allergensAfter(was, stated));
        if (recipeOf(stated) !== recipeOf(was)) vouched.clear();
      }

      const now = await stored();
      for (const allergen of allergensThatAre('free', now)) {
        expect(vouched.get(allergen)).toBe(recipeOf(now));
        if (by !== 'confirm') confirmationsKept += 1;
      }
    }
  });
  await fc.assert(property, { numRuns: 80 });
  expect(confirmationsKept).toBeGreaterThan(10);
});

test('a change of ingredients makes free unknown and removable contains, unless confirmed again', async () => {
  await company.addMenu([
    dish({
      name: 'Salad',
      ingredients: 'beets',
      allergens: { milk: 'removable', eggs: 'free', soy: 'free' },
    }),
  ]);
  expect((await company.edit('Salad', { price: 12, description: 'New words' })).allergens).toEqual({
    milk: 'removable',
    eggs: 'free',
    soy: 'free',
  });
  expect(
    (await company.edit('Salad', { ingredients: 'beets, dressing' }, { soy: 'free' })).allergens,
  ).toEqual({ milk: 'contains', soy: 'free' });
});

test('a confirmation of a recipe that has since changed is refused whole', async () => {
  const items = [dish({ name: 'Rice' }), dish({ name: 'Stew', ingredients: 'beef' })];
  const menu = await company.addMenu(items);
  await company.edit('Stew', { ingredients: 'beef, peanuts' });
  const confirmations = items.map(({ id }) => ({ id, version: 1, allergens: ['peanuts'] }));
  await expect(
    call(company.director, 'confirm_free', { menu, confirmations }),
  ).rejects.toMatchObject({ code: 'PT409' });
  expect((await company.item('Rice')).allergens).toEqual({});
});

test('the database knows the same allergens as the app, and no others', async () => {
  const all = Object.fromEntries(ALLERGENS.map((allergen) => [allergen, 'contains']));
  await company.addMenu([dish({ name: 'Everything', allergens: all })]);
  expect((await company.item('Everything')).allergens).toEqual(all);
  for (const allergens of [{ kiwi: 'contains' }, { milk: 'perhaps' }, ['milk']])
    await expect(company.edit('Everything', { allergens })).rejects.toThrow();
  await expect(company.edit('Everything', {}, { kiwi: 'free' })).rejects.toThrow();
});

test('an import is all or nothing, its new menu included', async () => {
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
