// The trainer's own calls against the database, with an eye on what they send.
import * as fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { contradictedByEdit, withdrawnFrom } from '../../src/domain/menu/contradictions.ts';
import {
  draftAllergens,
  NO_EDITS,
  withMarks,
  withTyped,
} from '../../src/domain/menu/item-draft.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { useBackend } from '../support/backend.ts';
import { call, dish, newCompany, workspaceOf } from '../support/company.ts';
import { newWords, someAllergens } from '../support/menu-arbitraries.ts';

const backend = useBackend();
let company, api, requests;

beforeAll(async () => {
  company = await newCompany(backend.newAccount);
  vi.stubGlobal('__SUPABASE_URL__', backend.local.supabaseUrl);
  vi.stubGlobal('__SUPABASE_PUBLISHABLE_KEY__', backend.local.publishableKey);
  const { supabase } = await import('../../src/lib/supabase.ts');
  await supabase.auth.signInWithPassword(company.director);
  await supabase.auth.stopAutoRefresh();
  api = await import('../../src/trainer/api/items.ts');
  requests = vi.spyOn(globalThis, 'fetch');
});

beforeEach(() => void requests.mockClear());

afterAll(() => requests.mockRestore());

const sent = () => JSON.parse(requests.mock.lastCall[1].body);

async function itemsOf(menuId) {
  const { items } = await workspaceOf(company.director);
  return items.filter((item) => item.menuId === menuId);
}

const added = async (...details) => itemsOf(await company.addMenu(details.map(dish)));

test('an edit sends the fields that changed, and an allergen that it clears by name', async () => {
  const [soup] = await added({ name: 'Soup', allergens: { milk: 'contains', soy: 'free' } });
  await api.saveItem(soup, { ...soup, allergens: { soy: 'free', milk: 'contains' }, price: 9 });
  expect(sent().stated).toEqual({ id: soup.id, price: 9 });

  const [priced] = await itemsOf(soup.menuId);
  await api.saveItem(priced, { ...priced, allergens: { soy: 'free' }, glassPrice: 4 });
  const allergens = { milk: 'unknown', soy: 'free' };
  expect(sent().stated).toEqual({ id: soup.id, glass_price: 4, allergens });
  expect(await itemsOf(soup.menuId)).toEqual([
    {
      ...soup,
      price: 9,
      glassPrice: 4,
      formerPrices: [null, 9].map((price) => expect.objectContaining({ price, glassPrice: null })),
      allergens: { soy: 'free' },
      diets: {},
      ownDiets: null,
      version: soup.version + 2,
    },
  ]);
});

test('withdrawing a namesake’s promise sends only its allergens and doubts', async () => {
  const [cup, bowl] = await added({ name: 'Soup' }, { name: 'Soup', allergens: { milk: 'free' } });
  const [found] = contradictedByEdit(cup, { milk: 'contains' }, [bowl]);
  await api.saveItems([{ before: bowl, after: withdrawnFrom(found) }]);
  expect(sent().stated).toEqual({
    id: bowl.id,
    allergens: { milk: 'unknown' },
    doubts: { milk: 'namesake' },
  });
  expect((await itemsOf(bowl.menuId))[1].allergens).toEqual({});
});

test('an import sends a new item whole, and of a stored one what changed', async () => {
  const [pie] = await added({ name: 'Pie', price: 7, tableLine: 'Baked at dawn.' });
  const { menuId } = pie;
  const { revision } = (await workspaceOf(company.director)).menus.find(({ id }) => id === menuId);
  const salad = dish({ name: 'Salad' });
  const items = [{ ...pie, price: 8 }, salad];
  await api.importItems({
    menuId,
    revision,
    stored: [pie],
    items,
    removedIds: [],
    wordingOnlyIds: [],
  });
  expect(sent().stated_items).toEqual([{ id: pie.id, price: 8 }, itemRow(salad)]);
  expect(await itemsOf(menuId)).toMatchObject([{ price: 8, tableLine: pie.tableLine }, salad]);
});

test('sending what an edit changed stores the same as sending the whole item', async () => {
  const start = { name: 'Soup', allergens: { milk: 'free', gluten: 'removable' } };
  const { menuId } = (await added(start, start))[0];
  const stated = ({ name, description, ingredients, leaveOut, tableLine, allergens, doubts }) => ({
    name,
    description,
    ingredients,
    leaveOut,
    tableLine,
    allergens,
    doubts,
  });

  async function storesTheSame(words, marks, isWordingOnly) {
    const [one, other] = await itemsOf(menuId);
    const draft = withMarks(one, { ...withTyped(one, NO_EDITS, words), isWordingOnly }, marks);
    const { item, vouching } = draftAllergens(one, draft);
    await api.saveItem(one, item, vouching);
    await call(company.director, 'save_item', {
      menu: menuId,
      version: other.version,
      stated: itemRow({ ...item, id: other.id }),
      confirmed: vouching.confirmed,
      despite: vouching.despite,
      wording_only: vouching.isWordingOnly,
    });
    const [partly, wholly] = (await itemsOf(menuId)).map(stated);
    expect(partly).toEqual(wholly);
    expect(partly.allergens).toEqual(withoutUnknown(item.allergens));
  }
  await fc.assert(fc.property(newWords, someAllergens(), fc.boolean(), storesTheSame), {
    numRuns: 25,
  });
});

const withoutUnknown = (allergens) =>
  Object.fromEntries(Object.entries(allergens).filter(([, status]) => status !== 'unknown'));

test('two people who change different settings from the same start both keep theirs', async () => {
  const { changeMenu } = await import('../../src/trainer/api/menus.ts');
  const { changeRestaurant } = await import('../../src/trainer/api/company.ts');
  const { changeTraining } = await import('../../src/trainer/api/training-settings.ts');
  const menuId = await company.addMenu([dish({ name: 'Gazpacho' })], { menuName: 'Summer' });
  async function current() {
    const { menus, restaurants } = await workspaceOf(company.director);
    return [menus.find(({ id }) => id === menuId), restaurants[0]];
  }
  async function eachFrom(before, save, id, edits) {
    for (const edit of edits) await save(id, before, { ...before, ...edit });
  }

  const menu = { name: 'Summer', startsOn: null, endsOn: null };
  await eachFrom(menu, changeMenu, menuId, [{ endsOn: '2099-09-01' }, { name: 'Patio' }]);
  const restaurant = { name: company.name, timeZone: 'America/Chicago' };
  await eachFrom(restaurant, changeRestaurant, company.restaurant, [
    { timeZone: 'America/Denver' },
    { name: 'Uptown' },
  ]);
  const training = { readyBy: null, showsBoard: true, skippedTopics: [] };
  await eachFrom(training, changeTraining, company.restaurant, [
    { readyBy: '2099-01-20', skippedTopics: ['price'] },
    { showsBoard: false, skippedTopics: ['vintage'] },
  ]);
  const [savedMenu, saved] = await current();
  expect(savedMenu).toMatchObject({ name: 'Patio', endsOn: '2099-09-01' });
  expect(saved).toMatchObject({
    name: 'Uptown',
    timeZone: 'America/Denver',
    readyBy: '2099-01-20',
    showsBoard: false,
  });
  expect(saved.skippedTopics.toSorted()).toEqual(['price', 'vintage']);

  await changeMenu(menuId, savedMenu, { endsOn: null });
  await changeTraining(saved.id, saved, { readyBy: null, skippedTopics: ['vintage'] });
  expect(await current()).toMatchObject([
    { name: 'Patio', endsOn: null },
    { readyBy: null, showsBoard: false, skippedTopics: ['vintage'] },
  ]);
});
