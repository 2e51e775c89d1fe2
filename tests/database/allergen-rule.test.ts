import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { allergensAfter, isPromise } from '../../src/domain/menu/allergen-rules.ts';
import { statusOf } from '../../src/domain/menu/allergens.ts';
import { confirmable, reasonsToCheck } from '../../src/domain/menu/reasons-to-check.ts';
import { planImport } from '../../src/menu-reader/plan/plan.ts';
import {
  draftAllergens,
  NO_EDITS,
  withMarks,
  withTyped,
} from '../../src/domain/menu/item-draft.ts';
import { readMenuFile } from '../../src/menu-reader/read-menu-file.ts';
import { camelKeys, itemRow } from '../../src/domain/rows.ts';
import { useBackend } from '../support/backend.ts';
import { call, dish, newCompany } from '../support/company.ts';
import { FEW_ALLERGENS, newWords, someAllergens, wordsOf } from '../support/menu-arbitraries.ts';

const backend = useBackend();
let company;

beforeAll(async () => {
  company = await newCompany(backend.newAccount);
});

const stored = async ({ id }) =>
  camelKeys(
    (await backend.sql('select to_jsonb(items) as item from items where id = $1', id))[0].item,
  );

const logOf = async ({ id }) =>
  (
    await backend.sql(
      `select context from activity_log where context ->> 'item' = $1 order by id`,
      id,
    )
  ).map(({ context }) => context);

async function added(details) {
  const item = dish(details);
  await company.addMenu([item]);
  return stored(item);
}

function save(was, changes, more) {
  const request = { menu: was.menuId, version: was.version, confirmed: {}, ...more };
  return call(company.director, 'save_item', {
    ...request,
    stated: itemRow({ ...was, ...changes }),
  });
}

async function importInto(menu, items, more) {
  const [{ revision }] = await backend.sql('select revision from menus where id = $1', menu);
  const request = { menu, revision, stated_items: items.map(itemRow), removed: [], ...more };
  await call(company.director, 'import_items', request);
}

function confirm({ menuId, id, version }, allergens, despite) {
  const confirmations = [{ id, version, allergens, despite }];
  return call(company.director, 'confirm_free', { menu: menuId, confirmations });
}

/** As the first release's app knows an item. */
const withoutReasons = { doubts: undefined, unsureOf: undefined };

const rarely = fc.nat(3).map((one) => one === 0);
const cell = fc.constantFrom('', '', '', '', 'x', 'no', '?', 'removable', 'varies');
const anyStep = fc.oneof(
  fc.record({
    by: fc.constantFrom('a program’s save', 'a program’s import', 'the editor'),
    words: newWords,
    allergens: someAllergens(),
    isWordingOnly: rarely,
  }),
  fc.record({
    by: fc.constant('a sheet'),
    cells: fc.tuple(fc.constantFrom('', '', 'rice'), cell, cell, cell),
    isWordingOnly: rarely,
  }),
  fc.record({ by: fc.constantFrom('bulk confirmation', 'a program’s confirmation') }),
);

/** Each takes a step, and answers what the manager was told to expect, and what they vouched for. */
const steps = {
  async 'a program’s save'(was, { words, allergens, isWordingOnly }) {
    const stated = { ...was, ...words, allergens: { ...was.allergens, ...allergens } };
    await save(stated, withoutReasons, { wording_only: isWordingOnly });
    const expected = allergensAfter(was, { ...stated, doubts: {} }, isWordingOnly);
    return { expected, isWordingOnly };
  },
  async 'a program’s import'(was, { words, allergens, isWordingOnly }) {
    const stated = { ...was, ...words, allergens: { ...was.allergens, ...allergens } };
    await importInto(was.menuId, [stated], { wording_only: isWordingOnly ? [was.id] : [] });
    return { expected: allergensAfter(was, stated, isWordingOnly), isWordingOnly };
  },
  async 'the editor'(was, { words, allergens, isWordingOnly }) {
    const draft = withMarks(was, { ...withTyped(was, NO_EDITS, words), isWordingOnly }, allergens);
    const { item, vouching } = draftAllergens(was, draft);
    const { confirmed, despite } = vouching;
    await save(item, {}, { confirmed, despite, wording_only: vouching.isWordingOnly });
    return { expected: item.allergens, isWordingOnly, chosen: confirmed };
  },
  async 'a sheet'(was, { cells, isWordingOnly }) {
    const text = `Dish,Ingredients,Milk,Wheat,Gluten\n${was.name},${cells.join()}`;
    const { items, allergensWithColumn } = await readMenuFile(Buffer.from(text));
    const wordingOnly = { has: () => isWordingOnly };
    const choices = { isAllergenSheet: true, settlements: {}, renamed: {}, wordingOnly };
    const [{ item } = { item: was }] = planImport(
      items,
      [was],
      choices,
      allergensWithColumn,
    ).changed;
    await importInto(was.menuId, [item], { wording_only: isWordingOnly ? [was.id] : [] });
    expect((await stored(was)).doubts).toEqual(item.doubts);
    return { expected: item.allergens, isWordingOnly };
  },
  async 'bulk confirmation'(was) {
    const allergens = confirmable(was, reasonsToCheck(was));
    if (allergens.length > 0) await confirm(was, allergens, []);
    const swept = Object.fromEntries(allergens.map((allergen) => [allergen, 'free']));
    return { expected: { ...was.allergens, ...swept }, swept };
  },
  async 'a program’s confirmation'(was) {
    const swept = Object.fromEntries(FEW_ALLERGENS.map((allergen) => [allergen, 'free']));
    try {
      await confirm(was, FEW_ALLERGENS);
      return { expected: { ...swept, ...was.allergens }, swept };
    } catch (error) {
      expect(error.message).toContain('is in doubt');
      return { expected: was.allergens };
    }
  },
};

test('through any edits, imports and confirmations, a promise belongs to the words that a manager saw', async () => {
  const menu = await company.addMenu([]);
  const met = { kept: 0, keptByWord: 0, withdrawn: 0, keptInDoubt: 0 };

  async function holds(taken) {
    const start = dish({ name: 'Soup' });
    await importInto(menu, [start]);
    let was = await stored(start);

    for (const step of taken) {
      const { expected, isWordingOnly, chosen = {}, swept = {} } = await steps[step.by](was, step);
      const now = await stored(start);
      const isSame = wordsOf(now) === wordsOf(was);

      for (const allergen of FEW_ALLERGENS) {
        const [before, after] = [statusOf(was, allergen), statusOf(now, allergen)];
        expect(after).toBe(statusOf({ allergens: expected }, allergen));
        if (chosen[allergen]) continue;

        if (after === 'free' && before !== 'free') {
          expect([swept[allergen], before, was.doubts[allergen]]).toEqual([
            'free',
            'unknown',
            undefined,
          ]);
        } else if (isPromise(after) && after === before) {
          expect(isSame || isWordingOnly).toBe(true);
          met[isSame ? 'kept' : 'keptByWord'] += 1;
        } else if (isPromise(before) && !isSame) met.withdrawn += 1;

        if (after === 'unknown' && was.doubts[allergen] && was.doubts[allergen] !== 'no_column') {
          expect(now.doubts).toHaveProperty(allergen);
          met.keptInDoubt += 1;
        }
      }
      was = now;
    }
  }
  await fc.assert(fc.property(fc.array(anyStep, { minLength: 4, maxLength: 10 }), holds), {
    numRuns: 100,
  });
  for (const count of Object.values(met)) expect(count).toBeGreaterThan(5);
});

const promises = { milk: 'free', gluten: 'removable', soy: 'contains' };

test.each([
  { name: 'Asparagus Gratin with Mornay' },
  { description: 'Cheesy, with Thousand Island' },
  { ingredients: 'asparagus, sauce' },
  { leaveOut: 'the topping' },
  { tableLine: 'The chef finishes it at the pass.' },
  { kind: 'wine' },
  { producer: 'Another House' },
  { grapes: 'Gamay' },
  { region: 'Jura' },
  { vintage: '2025' },
])('%j withdraws free and removable, in a save or an import', async (change) => {
  const asparagus = { name: 'Asparagus', ingredients: 'asparagus', allergens: promises };
  const [saved, imported] = [await added(asparagus), await added(asparagus)];
  await save(saved, change);
  await importInto(imported.menuId, [{ ...imported, ...change }]);
  for (const item of [saved, imported])
    expect((await stored(item)).allergens).toEqual({ gluten: 'contains', soy: 'contains' });
});

test('a new price or section withdraws nothing, and what is confirmed again stays', async () => {
  const salad = await added({ name: 'Salad', allergens: { ...promises, eggs: 'free' } });
  await save(salad, { price: 12, section: 'Lunch' });
  expect((await stored(salad)).allergens).toEqual(salad.allergens);
  await save(await stored(salad), { ingredients: 'beets' }, { confirmed: { eggs: 'free' } });
  expect((await stored(salad)).allergens).toEqual({
    gluten: 'contains',
    soy: 'contains',
    eggs: 'free',
  });
});

test('“only the wording changed” holds for that save and those rows, and the log records it', async () => {
  const [soup, stew] = ['Suop', 'Stwe'].map((name) => dish({ name, allergens: promises }));
  const menu = await company.addMenu([soup, stew]);
  const mended = [
    { ...soup, name: 'Soup' },
    { ...stew, name: 'Stew' },
  ];
  await importInto(menu, mended, { wording_only: [soup.id] });
  expect((await stored(stew)).allergens).not.toHaveProperty('milk');
  await save(await stored(soup), { description: 'Hot' }, { wording_only: true });
  await save(await stored(soup), { price: 9 }, { wording_only: true });
  expect((await stored(soup)).allergens).toEqual(promises);

  // The row that a phone sends back cannot say it for the manager.
  const latest = await stored(soup);
  await save(latest, {
    description: 'Cold',
    wordingOnly: true,
    rewordedVersion: latest.version + 1,
  });
  expect((await stored(soup)).allergens).not.toHaveProperty('milk');
  const said = async (item) => (await logOf(item)).slice(1).map((entry) => entry.wording_only);
  expect(await said(soup)).toEqual([true, true, undefined, undefined]);
  expect(await said(stew)).toEqual([undefined]);
});

test.each([
  ['gluten', 'wheat'],
  ['wheat', 'gluten'],
  ['tree_nuts', 'peanuts'],
  ['crustaceans', 'molluscs'],
])('marking %s withdraws free of %s, until it is confirmed again', async (marked, twin) => {
  const item = await added({ name: 'Pie', allergens: { [marked]: 'free', [twin]: 'free' } });
  await save(item, { allergens: { [marked]: 'may_contain', [twin]: 'free' } });
  expect((await stored(item)).allergens).toEqual({ [marked]: 'may_contain' });
  await save(await stored(item), {}, { confirmed: { [twin]: 'free' } });
  await save(await stored(item), { price: 4 });
  expect((await stored(item)).allergens).toEqual({ [marked]: 'may_contain', [twin]: 'free' });
});

test('a doubt outlasts an older app’s save, and ends only when that allergen is chosen by itself', async () => {
  const doubts = { milk: 'unsure', eggs: 'unsure', soy: 'unsure', lupin: 'no_column' };
  const ceviche = await added({ name: 'Ceviche', doubts, unsureOf: 'Daily Feature' });
  await save(ceviche, { ...withoutReasons, price: 14 });
  await save(await stored(ceviche), { doubts: { lupin: 'no_column' }, unsureOf: '' });
  const item = await stored(ceviche);
  expect(item).toMatchObject({ doubts, unsureOf: 'Daily Feature' });

  const sweep = { confirmed: { milk: 'free', fish: 'free' } };
  await expect(save(item, withoutReasons, sweep)).rejects.toThrow('“Ceviche” is in doubt for milk');
  await expect(confirm(item, ['milk'], ['milk'])).rejects.toThrow('in doubt for milk');
  await expect(confirm(item, ['fish', 'lupin'])).rejects.toThrow('in doubt for lupin');
  expect(await stored(item)).toEqual(item);

  await confirm(item, ['fish', 'lupin'], ['lupin']);
  await save(await stored(item), withoutReasons, { confirmed: { eggs: 'free' } });
  await save(
    await stored(item),
    {},
    { confirmed: { milk: 'free', celery: 'free' }, despite: ['milk'] },
  );
  const settled = await stored(item);
  expect(Object.keys(settled.allergens).sort()).toEqual([
    'celery',
    'eggs',
    'fish',
    'lupin',
    'milk',
  ]);
  expect(settled.doubts).toEqual({ soy: 'unsure' });
});

test('what a file said of the whole item stands again, once the free that overruled it lapses', async () => {
  const special = await added({
    name: 'Special',
    doubts: { soy: 'unsure' },
    unsureOf: 'Daily Feature',
  });
  await save(special, {}, { confirmed: { soy: 'free' }, despite: ['soy'] });
  const confirmed = await stored(special);
  const draft = withTyped(confirmed, NO_EDITS, { description: 'Changes daily' });
  expect(draftAllergens(confirmed, draft).toCheck.get('soy').words).toContain('Daily Feature');
  await save(confirmed, { description: 'Changes daily' });
  await expect(confirm(await stored(special), ['soy', 'fish'])).rejects.toThrow('doubt for soy');
});

test('a word that suggests one of a pair keeps the other out of a sweep', () => {
  const item = dish({ name: 'Salad', ingredients: 'walnuts, prawns' });
  expect([...reasonsToCheck(item).keys()]).toEqual([
    'crustaceans',
    'molluscs',
    'tree_nuts',
    'peanuts',
  ]);
});

test('no sweep frees a wine of sulphites, not even as the wine is added', async () => {
  const wine = await added({ name: 'Champagne Brut', kind: 'wine' });
  const sweep = { confirmed: { milk: 'free', sulphites: 'free' } };
  await expect(confirm(wine, ['sulphites'], ['sulphites'])).rejects.toThrow('for sulphites');
  await expect(save(wine, {}, sweep)).rejects.toThrow('for sulphites');
  const another = { ...dish({ name: 'Cava', kind: 'wine' }), menuId: wine.menuId, version: 0 };
  await expect(save(another, {}, sweep)).rejects.toThrow('for sulphites');
  await save(wine, {}, { ...sweep, despite: ['sulphites'] });
  expect((await stored(wine)).allergens).toEqual(sweep.confirmed);
});

test('a confirmation of an item that has since changed is refused whole', async () => {
  const items = [dish({ name: 'Rice' }), dish({ name: 'Hash', ingredients: 'beef' })];
  const menu = await company.addMenu(items);
  await save(await stored(items[1]), { ingredients: 'beef, peanuts' });
  const confirmations = items.map(({ id }) => ({ id, version: 1, allergens: ['peanuts'] }));
  await expect(
    call(company.director, 'confirm_free', { menu, confirmations }),
  ).rejects.toMatchObject({ code: 'PT409' });
  expect((await stored(items[0])).allergens).toEqual({});
});
