// These tests read the refusals from the database's own functions, so a new one cannot be forgotten.
import '../../src/trainer/locales/english.ts';
import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { itemRow } from '../../src/domain/rows.ts';
import { resultOf, StoreError } from '../../src/lib/query-result.ts';
import { failureOf } from '../../src/trainer/api/failure.ts';
import { explainFailure } from '../../src/trainer/words/failures.ts';
import { refusalWords } from '../../src/trainer/words/refusals.ts';
import { useBackend } from '../support/backend.ts';
import { dish, newCompany } from '../support/company.ts';

const backend = useBackend();
let company, sources;

beforeAll(async () => {
  company = await newCompany(backend.newAccount);
  sources = await backend.sql(`
    select oid::regproc::text as name, prosrc as source from pg_proc
    where pronamespace::regnamespace::text in ('public', 'private', 'caller')`);
});

const REFUSAL = /private\.refuse\(\s*'(\w+)',\s*(?:format\(\s*)?'((?:[^']|'')*)'([^;]*);/g;

const NAME = 'Joe’s {0} <b>#1</b>';

/** For each value that a refusal may carry: an example, and how the database writes it. */
const EXAMPLES = {
  field: ['last_name', 'The last name'],
  most: [100_000, '100,000'],
  restaurant: [NAME, NAME],
  item: [NAME, NAME],
  allergens: [['tree_nuts', 'milk'], 'tree nuts, milk'],
};

const failureFrom = (name, parameters) =>
  resultOf(company.director.client.rpc(name, parameters)).catch((error) => error);

test('nothing but private.refuse raises a PT422', () => {
  const raising = sources.filter(({ source }) => source.includes('PT422'));
  expect(raising.map(({ name }) => name)).toEqual(['private.refuse']);
});

test('every refusal has a code, whose words are the database’s English', () => {
  const source = sources.map((one) => one.source).join('\n');
  const refusals = [...source.matchAll(REFUSAL)];
  expect(refusals).toHaveLength(source.split('private.refuse(').length - 1);
  expect(refusals.length).toBeGreaterThan(25);

  for (const [, code, template, rest] of refusals) {
    const pairs = rest.split('jsonb_build_object')[1] ?? '';
    const keys = [...pairs.matchAll(/'(\w+)',/g)].map(([, key]) => key);
    const values = Object.fromEntries(keys.map((key) => [key, EXAMPLES[key][0]]));
    const english = template.replaceAll("''", "'").replace(/%s/g, () => EXAMPLES[keys.shift()][1]);
    expect.soft(refusalWords(code, values), code).toBe(english);
  }
});

test('every limit on a text of the trainer’s has its words', async () => {
  const triggers = await backend.sql(`
    select encode(tgargs, 'hex') as hex from pg_trigger
    where tgfoid = 'private.limit_text'::regproc and tgrelid <> 'blog_posts'::regclass`);
  expect(triggers.length).toBeGreaterThan(5);

  for (const { hex } of triggers) {
    const settings = Buffer.from(hex, 'hex').toString().split('\0').slice(0, -1);
    const [column, label, most, isRequired, field = column] = settings;
    expect(refusalWords('too_long', { field, most: Number(most) })).toBe(
      `${label} must be at most ${most} characters.`,
    );
    if (isRequired) expect(refusalWords('required', { field })).toBe(`${label} is required.`);
  }
});

test('the code and its values reach the app, beside the released text', async () => {
  const wine = dish({ kind: 'wine', name: NAME, doubts: { tree_nuts: 'unanswered' } });
  const confirmed = { tree_nuts: 'free', sulphites: 'free' };
  const menu = await company.addMenu([]);
  const errors = [
    await failureFrom('save_menu', { menu: randomUUID(), name: 'Lunch', restaurants: [] }),
    await failureFrom('save_menu', { menu, name: 'x'.repeat(121) }),
    await failureFrom('save_item', { menu, stated: itemRow(wine), version: 0, confirmed }),
  ];

  expect(errors.map(failureOf)).toMatchObject([
    { code: 'no_restaurant', values: {}, text: 'Choose at least one restaurant.' },
    {
      code: 'too_long',
      values: { field: 'menu_name', most: 120 },
      text: 'The menu’s name must be at most 120 characters.',
    },
    {
      code: 'confirm_one_by_one',
      values: { item: NAME, allergens: ['sulphites', 'tree_nuts'] },
      text: `Nothing was saved. “${NAME}” is in doubt for sulphites, tree nuts. Confirm each of those by itself, on the item’s page.`,
    },
  ]);
  expect(errors.map(explainFailure)).toEqual(errors.map(({ message }) => message));
});

test.each([
  ['no code', {}],
  ['a newer code', { hint: 'photo_too_large', details: '{"most": 5}' }],
  ['a newer field', { hint: 'too_long', details: '{"field": "caption", "most": 5}' }],
  ['a newer allergen', { hint: 'confirm_one_by_one', details: '{"allergens": ["kiwi"]}' }],
])('a refusal with %s is shown in the database’s words', (_, answer) => {
  const error = new StoreError({ code: 'PT422', message: 'As the database says.', ...answer });
  expect(explainFailure(error)).toBe('As the database says.');
});

test('a refusal with a known code is shown in the catalogue’s words', () => {
  const error = new StoreError({ code: 'PT422', message: '', hint: 'unknown_role', details: '{}' });
  expect(explainFailure(error)).toBe('Choose a role from the list.');
});
