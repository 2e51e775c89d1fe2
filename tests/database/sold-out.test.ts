import { expect, test } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { call, dish, newCompany, workspaceOf } from '../support/company.ts';

const backend = useBackend();

const burger = (details) => dish({ name: 'Cheeseburger', ...details });

async function restaurantServing(menus) {
  const company = await newCompany(backend.newAccount);
  for (const [menuName, items] of Object.entries(menus)) await company.addMenu(items, { menuName });
  const { director, restaurant } = company;
  return {
    ...company,
    mark: ({ id }, is_sold_out = true) =>
      call(director, 'set_sold_out', { restaurant, item: id, is_sold_out }),
    async areOut(...items) {
      const out = (await workspaceOf(director)).soldOut.map(({ itemId }) => itemId);
      return items.map(({ id }) => out.includes(id));
    },
  };
}

test.each([
  ['the same listing', 'Lunch', {}, {}, true],
  ['another price and section', 'Lunch', { price: 18, section: 'Mains' }, { price: 14 }, true],
  ['another spelling', 'Lunch', { name: 'Mac & Chéese' }, { name: 'MAC AND CHEESE.' }, true],
  ['no recipe', 'Lunch', { ingredients: 'beef', allergens: { milk: 'contains' } }, {}, true],
  [
    'one recipe in other words',
    'Lunch',
    { ingredients: 'Beef, cheddar', description: 'Our own' },
    { ingredients: 'cheddar; beef', description: 'A classic' },
    true,
  ],
  ['a children’s menu', 'Kids’ Menu', { ingredients: 'beef' }, { ingredients: 'beef' }, false],
  ['a children’s section', 'Lunch', {}, { section: 'For Children' }, false],
  ['other ingredients', 'Lunch', { ingredients: 'beef' }, { ingredients: 'turkey' }, false],
  ['another description', 'Lunch', { description: 'Double' }, { description: 'Single' }, false],
  [
    'other allergens',
    'Lunch',
    { allergens: { milk: 'contains', sesame: 'contains' } },
    { allergens: { milk: 'contains' } },
    false,
  ],
  [
    'another vintage',
    'Bar',
    { kind: 'wine', vintage: '2019' },
    { kind: 'wine', vintage: '2020' },
    false,
  ],
  ['another kind', 'Bar', {}, { kind: 'drink' }, false],
  ['another name in another script', 'Lunch', { name: '餃子' }, { name: '炒飯' }, false],
])(
  'sold out reaches a namesake with %s, on %s: %j %j %s',
  async (_, menuName, ours, theirs, reaches) => {
    const pair = [burger(ours), burger(theirs)];
    const { mark, areOut } = await restaurantServing({ Dinner: [pair[0]], [menuName]: [pair[1]] });
    await mark(pair[0]);
    expect(await areOut(...pair)).toEqual([true, reaches]);
    await mark(pair[1], false);
    expect(await areOut(...pair)).toEqual([!reaches, false]);
  },
);

test('what one menu lists twice is two dishes, each matched by its section', async () => {
  const listed = (...sections) => sections.map((section) => dish({ name: 'Chicken', section }));
  const [dinner, lunch] = [listed('Tacos', 'Burritos', 'Tacos'), listed('Burritos', 'Tacos')];
  const { mark, areOut } = await restaurantServing({ Dinner: dinner, Lunch: lunch });
  await mark(dinner[0]);
  expect(await areOut(...dinner, ...lunch)).toEqual([true, false, false, false, true]);
});

test('the mark is logged once, stays in its restaurant, and reaches a menu that is added later', async () => {
  const [dinner, lunch, brunch, annexOwn] = [burger(), burger(), burger(), burger()];
  const company = await restaurantServing({ Dinner: [dinner], Lunch: [lunch] });
  const annex = await company.addRestaurant('Annex');
  const menu = await company.addMenu([annexOwn], { at: annex, menuName: 'Bar' });
  await company.mark(dinner);
  await company.addMenu([brunch], { menuName: 'Brunch' });
  expect(await company.areOut(lunch, brunch, annexOwn)).toEqual([true, true, false]);
  expect(
    await backend.sql(
      `select 1 from activity_log where action = 'item.sold_out' and company_id = $1`,
      company.id,
    ),
  ).toHaveLength(1);

  const restaurants = [annex, company.restaurant];
  await call(company.director, 'save_menu', { menu, name: 'Bar', restaurants });
  const { soldOut } = await workspaceOf(company.director);
  expect(soldOut.map(({ restaurantId }) => restaurantId)).toEqual(
    Array(4).fill(company.restaurant),
  );
});
