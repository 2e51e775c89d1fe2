import * as fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { draftAllergens, NO_EDITS, withTyped } from '../../src/domain/menu/item-draft.ts';
import { spanishCheck } from '../../src/domain/menu/spanish-check.ts';
import { descriptionFor } from '../../src/domain/menu/spanish-description.ts';
import { changedColumns, itemRow } from '../../src/domain/rows.ts';
import { workspaceSchema } from '../../src/domain/team/workspace.ts';
import { trainingAt } from '../../src/domain/training/training.ts';
import { changesIn, logEntrySchema } from '../../src/trainer/api/log-entry.ts';
import { useBackend } from '../support/backend.ts';
import { call, dish, newCompany, workspaceOf } from '../support/company.ts';
import { releasedDatabase } from '../support/released-database.ts';

const backend = useBackend();
let company;

beforeAll(async () => {
  company = await newCompany(backend.newAccount);
});

const [ENGLISH, SPANISH] = ['Romaine with croutons', 'Lechuga romana con crutones'];
const PROMISES = { peanuts: 'free', soy: 'free', gluten: 'removable' };

async function salad() {
  const name = `Salad ${randomUUID()}`;
  await company.addMenu([dish({ name, description: ENGLISH, allergens: PROMISES })]);
  return company.edit(name, {}, { pork: 'free' });
}

async function save(item, stated, more) {
  const { menuId: menu, id, version } = item;
  await call(company.director, 'save_item', {
    menu,
    version,
    stated: { id, ...stated },
    confirmed: {},
    ...more,
  });
  return company.item(item.name);
}

/** As the item's page saves it. */
async function type(item, typed, choices) {
  const draft = { ...withTyped(item, NO_EDITS, typed), ...choices };
  const { item: shown, vouching } = draftAllergens(item, draft);
  const stated = { ...changedColumns(item, shown), ...spanishCheck(item, shown) };
  return { shown, saved: await save(item, stated, { wording_only: vouching.isWordingOnly }) };
}

async function lastChanges() {
  const { data } = await company.director.client
    .from('activity_log')
    .select()
    .order('id', { ascending: false })
    .limit(1);
  return changesIn(z.parse(logEntrySchema, data[0]));
}

test('a translation keeps every promise and all progress, and is logged', async () => {
  const item = await salad();
  const versions = async () => {
    const workspace = await workspaceOf(company.director);
    const { facts } = trainingAt(workspace, workspace.restaurants[0], '2027-03-01');
    return facts.map(({ key, version }) => `${key} ${version}`);
  };
  const learned = await versions();
  expect(learned.join()).toContain(`${item.id}:description`);

  const { saved } = await type(item, { descriptionEs: SPANISH });
  expect(saved).toMatchObject({ allergens: PROMISES, diets: { pork: 'free' } });
  expect(descriptionFor(saved, 'es')).toEqual({ text: SPANISH, lang: 'es', original: ENGLISH });
  expect(descriptionFor(saved, 'en')).toEqual({ text: ENGLISH });
  expect(await versions()).toEqual(learned);
  expect(await lastChanges()).toEqual([{ field: 'descriptionEs', from: '', to: SPANISH }]);
});

test('the database withdraws what the Spanish suggests, and keeps it out of bulk confirmation', async () => {
  const item = await save(await salad(), {
    description_es: 'Con cacahuate y tocino',
    spanish_suggests: ['peanuts', 'pork'],
  });
  expect([item.allergens, item.diets]).toEqual([{ soy: 'free', gluten: 'removable' }, {}]);
  const confirmations = [{ id: item.id, version: item.version, allergens: ['peanuts', 'fish'] }];
  await expect(
    call(company.director, 'confirm_free', { menu: item.menuId, confirmations }),
  ).rejects.toThrow('in doubt for peanuts');
});

test('Spanish that no app has checked withdraws every promise, and clearing it none', async () => {
  const unchecked = await save(await salad(), { description_es: 'Con cacahuate' });
  expect([unchecked.allergens, unchecked.diets]).toEqual([{ gluten: 'contains' }, {}]);

  const { saved } = await type(await salad(), { descriptionEs: SPANISH });
  const cleared = await save(saved, { description_es: '' });
  expect(cleared).toMatchObject({ allergens: PROMISES, translatedFrom: '' });
});

test('an older app’s new description hides the Spanish, until a manager says that it holds', async () => {
  const { saved } = await type(await salad(), { descriptionEs: SPANISH });
  const changed = await save(saved, { description: 'Little gems with croutons' });
  expect(changed.descriptionEs).toBe(SPANISH);
  expect(descriptionFor(changed, 'es')).toEqual({ text: 'Little gems with croutons' });

  const { saved: kept } = await type(changed, {}, { keepsSpanish: true });
  expect(descriptionFor(kept, 'es').text).toBe(SPANISH);
  expect(await lastChanges()).toEqual([{ field: 'showsSpanish', from: false, to: true }]);
});

test('after any edits, the database holds what the page showed', async () => {
  const edit = fc.record(
    {
      description: fc.constantFrom('', ENGLISH, `${ENGLISH}.`, 'Kale with tofu'),
      descriptionEs: fc.constantFrom('', SPANISH, 'Con maní', 'Con pan y tocino'),
    },
    { requiredKeys: [] },
  );
  const choices = fc.record({ isWordingOnly: fc.boolean(), keepsSpanish: fc.boolean() });
  const essence = (item) => [item.allergens, item.diets, descriptionFor(item, 'es')];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(edit, choices), { maxLength: 4 }), async (edits) => {
      let item = await salad();
      for (const [typed, chosen] of edits) {
        const { shown, saved } = await type(item, typed, chosen);
        expect(essence(saved)).toEqual(essence(shown));
        item = saved;
      }
    }),
    { numRuns: 15 },
  );
});

test('an item that a release stored keeps its promises, and takes a translation', async () => {
  const { sql, upgrade } = await releasedDatabase();
  await sql(`select create_company('Old Bistro', 'UTC', 'An', 'Owner')`);
  const [menu, item] = [randomUUID(), dish({ name: 'Salad', description: ENGLISH })];
  await sql(`select save_menu($1, 'Dinner', array(select id from restaurants))`, menu);
  await sql('select save_item($1, $2, 0, $3)', menu, itemRow(item), { soy: 'free' });
  await upgrade();

  const stored = async () =>
    z.parse(workspaceSchema, (await sql('select workspace()'))[0].workspace).items[0];
  const before = await stored();
  expect(before).toMatchObject({ descriptionEs: '', allergens: { soy: 'free' } });
  const stated = { id: item.id, description_es: SPANISH, spanish_suggests: [] };
  await sql(`select save_item($1, $2, $3, '{}')`, menu, stated, before.version);
  expect(await stored()).toMatchObject({ translatedFrom: ENGLISH, allergens: { soy: 'free' } });
});
