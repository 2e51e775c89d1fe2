// The database is given fields that no app knows yet, as a later migration would give them.
import { beforeAll, describe, expect, test } from 'vitest';
import { ALLERGENS } from '../../src/domain/menu/allergens.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { useBackend } from '../support/backend.ts';
import { NOT_ALLOWED } from '../support/catalogue.ts';
import { call, dish, newCompany } from '../support/company.ts';

const backend = useBackend();
let company;

const LATER = {
  plating: 'On slate',
  spice: 3,
  translations: { es: { name: 'Sopa', note: 'Fría' } },
};

beforeAll(async () => {
  company = await newCompany(backend.newAccount);
  const [{ fields }] = await backend.sql(`select private.item_fields()::text as fields`);
  for (const statement of [
    `alter table items add plating text, add spice integer not null default 0,
       add translations jsonb not null default '{}'`,
    `create or replace function private.item_fields() returns text[] language sql
       as $$ select '${fields}'::text[] || array['spice', 'translations'] $$`,
    `alter domain allergen_list drop constraint allergen_list_check`,
    `alter domain allergen_list add check (value <@ '{${ALLERGENS},kiwi,garlic,corn,onion}')`,
    `alter table menus add note text`,
    `alter table restaurants add note text`,
  ])
    await backend.sql(statement);
});

const rowOf = async (table, id) =>
  (await backend.sql(`select to_jsonb(t) as row from ${table} t where id = $1`, id))[0].row;

/** An item as an app knows it, stored with more than that. */
async function soupWith(columns) {
  const soup = dish({ name: 'Soup', ingredients: 'leeks', price: 8 });
  await company.addMenu([soup]);
  const names = Object.keys(columns).join();
  await backend.sql(
    `update items set (${names}) = (select ${names} from jsonb_populate_record(items, $2)) where id = $1`,
    soup.id,
    columns,
  );
  return soup;
}

async function saveOne(stated, confirmed = {}) {
  const { menu_id: menu, version } = await rowOf('items', stated.id);
  await call(company.director, 'save_item', { menu, version, stated, confirmed });
  return rowOf('items', stated.id);
}

async function importOne(stated) {
  const { menu_id: menu } = await rowOf('items', stated.id);
  const { revision } = await rowOf('menus', menu);
  const request = { menu, revision, stated_items: [stated], removed: [] };
  await call(company.director, 'import_items', request);
  return rowOf('items', stated.id);
}

/** The first release sends the whole item, and knows nothing of doubts. */
const whole = (item) => itemRow({ ...item, doubts: undefined, unsureOf: undefined });

describe.each([
  ['save_item', saveOne],
  ['import_items', importOne],
])('%s', (_, save) => {
  test('leaves the columns that an app does not know', async () => {
    const soup = await soupWith(LATER);
    expect(await save(whole({ ...soup, price: 9 }))).toMatchObject({ ...LATER, price: 9 });
  });

  test('changes what is stated and nothing else, and null clears', async () => {
    const { id } = await soupWith({ ...LATER, allergens: { milk: 'free' }, claimed_free: ['soy'] });
    const before = await rowOf('items', id);
    const translations = { es: { note: null }, fr: { name: 'Soupe' } };
    expect(await save({ id, price: null, spice: 1, translations })).toEqual({
      ...before,
      price: null,
      former_prices: [expect.objectContaining({ price: before.price })],
      spice: 1,
      translations: { es: { name: 'Sopa' }, fr: { name: 'Soupe' } },
      version: before.version + 1,
    });
  });

  test('writes no column that is not a field', async () => {
    const { id } = await soupWith(LATER);
    const before = await rowOf('items', id);
    const stated = { id, plating: 'In a cup', is_priority: true, position: 99, version: 99 };
    expect(await save(stated)).toEqual({ ...before, version: before.version + 1 });
  });

  const allergens = { milk: 'free', soy: 'contains', kiwi: 'free', garlic: 'removable' };
  const open = { doubts: { corn: 'no_column' }, claimed_free: ['onion', 'eggs'] };

  test('an allergen that is left out becomes unknown only if every app knows it', async () => {
    const soup = await soupWith({ allergens, ...open });
    const saved = await save(itemRow({ ...soup, allergens: { fish: 'contains' } }));
    expect(saved.allergens).toEqual({ fish: 'contains', kiwi: 'free', garlic: 'removable' });
    expect([saved.doubts, saved.claimed_free]).toEqual([{ corn: 'no_column' }, ['onion']]);
    expect((await save({ id: soup.id, allergens: { kiwi: 'unknown' } })).allergens).toEqual({
      garlic: 'removable',
    });
  });

  test('new words withdraw every promise, stated or not', async () => {
    const [one, other] = [await soupWith({ allergens }), await soupWith({ allergens, ...open })];
    const known = { milk: 'free', soy: 'contains' };
    const partly = await save({ id: one.id, ingredients: 'leeks, cream' });
    const wholly = await save(whole({ ...other, allergens: known, ingredients: 'leeks, cream' }));
    expect(partly.allergens).toEqual({ soy: 'contains', garlic: 'contains' });
    expect(wholly.allergens).toEqual(partly.allergens);
    expect(wholly.claimed_free).toEqual([]);
  });

  test('a doubt alone withdraws a promise, and stating free gains none', async () => {
    const { id } = await soupWith({ allergens: { milk: 'free' } });
    expect((await save({ id, doubts: { milk: 'namesake' } })).allergens).toEqual({});
    expect((await save({ id, allergens: { corn: 'free', soy: 'free' } })).allergens).toEqual({});
  });
});

test('a new item has the defaults of the fields that its app does not know', async () => {
  const soup = dish({ name: 'Soup' });
  await company.addMenu([soup]);
  expect(await rowOf('items', soup.id)).toMatchObject({ spice: 0, translations: {} });
});

test('a confirmation in a save that states no allergens is checked like any other', async () => {
  const { id } = await soupWith({ doubts: { milk: 'unanswered' } });
  const confirming = (confirmed) => saveOne({ id }, confirmed);
  await expect(confirming({ milk: 'free', soy: 'free' })).rejects.toThrow('in doubt for milk');
  await expect(confirming({ chalk: 'free' })).rejects.toThrow('allergen_list');
  expect((await confirming({ soy: 'free' })).allergens).toEqual({ soy: 'free' });
});

test('naming another company’s item neither changes it nor shows it', async () => {
  const soup = await soupWith({ ingredients: 'a secret' });
  const other = await newCompany(backend.newAccount, { name: 'Other' });
  const request = { menu: await other.addMenu([]), version: 0, confirmed: {} };
  const send = (stated) => other.director.client.rpc('save_item', { ...request, stated });

  const { error } = await send({ id: soup.id, price: -1 });
  expect(error).not.toBeNull();
  expect(JSON.stringify(error)).not.toContain('secret');
  expect((await send(itemRow(soup))).error.code).toBe(NOT_ALLOWED);
  expect((await rowOf('items', soup.id)).ingredients).toBe('a secret');
});

test('saving a menu leaves a later column, and without dates clears them', async () => {
  const menu = await company.addMenu([]);
  await backend.sql(`update menus set note = 'Kept', ends_on = '2030-01-01' where id = $1`, menu);
  await call(company.director, 'save_menu', { menu, name: 'Brunch' });
  expect(await rowOf('menus', menu)).toMatchObject({ name: 'Brunch', note: 'Kept', ends_on: null });
});

test('saving a restaurant or what it teaches leaves a later column and a later topic', async () => {
  const { director, restaurant } = company;
  await backend.sql(
    `update restaurants set note = 'Kept', ready_by = '2030-01-01', skipped_topics = '{price,plating}'
     where id = $1`,
    restaurant,
  );
  await call(director, 'save_restaurant', { restaurant, name: 'Harbor', time_zone: 'UTC' });
  const training = { restaurant, shows_board: true, skipped_topics: ['style'] };
  await call(director, 'save_training', training);
  expect(await rowOf('restaurants', restaurant)).toMatchObject({
    note: 'Kept',
    ready_by: null,
    skipped_topics: ['style', 'plating'],
  });

  await call(director, 'save_training', { ...training, known_topics: ['style', 'plating'] });
  expect((await rowOf('restaurants', restaurant)).skipped_topics).toEqual(['style']);
});
