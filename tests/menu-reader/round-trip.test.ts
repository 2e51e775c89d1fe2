import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { allWithin, partsResolver } from '../../src/domain/menu/component.ts';
import { menuCsv } from '../../src/lib/menu-csv.ts';
import { dish } from '../support/company.ts';
import { anyKitchen, component, essenceOf, planFor, stored } from './kitchens.ts';

const csvOf = ({ items, components, avoidedFoods }) => menuCsv(items, components, avoidedFoods);

test('an export changes nothing in its own menu, and carries everything into an empty company', async () => {
  await fc.assert(
    fc.property(anyKitchen, async (ours) => {
      const { items, components, avoidedFoods } = ours;
      const same = await planFor(csvOf(ours), ours);
      expect(same.plan).toEqual({
        added: [],
        changed: [],
        unchanged: items.length,
        unmarked: [],
        softened: [],
        missing: [],
        withdrawnFrom: 0,
        unmatched: [],
        undecided: 0,
        duplicates: [],
        refused: [],
      });
      expect(same.kitchen).toMatchObject({ added: [], changed: [], refused: [], foods: [] });

      const { plan, kitchen } = await planFor(csvOf(ours));
      const used = allWithin(items.flatMap(partsResolver(components)));
      expect([kitchen.foods, kitchen.fault]).toEqual([avoidedFoods, undefined]);
      expect(essenceOf([...plan.added, ...kitchen.added], kitchen.added, avoidedFoods)).toEqual(
        essenceOf([...items, ...used], components, avoidedFoods),
      );
    }),
  );
});

const aioli = component({ name: 'Aioli', allergens: { fish: 'contains' } });
const fries = dish({ name: 'Fries', parts: [aioli.id], allergens: { fish: 'free', soy: 'free' } });
const ours = stored({ items: [fries], components: [aioli], avoidedFoods: ['Garlic'] });
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

test('the first release’s columns keep their places, and show what staff see', () => {
  const rows = rowsOf(csvOf(ours));
  expect(Object.keys(rows[0]).join()).toBe(
    'Name,Kind of item,Section,Description,Ingredients,What to leave out,Line to say at the table,' +
      'Pairings,Price,Glass price,Bottle price,Producer,Grapes,Region,Vintage,Style,Pronunciation,' +
      'First day,Last day,Milk,Eggs,Fish,Crustaceans,Molluscs,Tree nuts,Peanuts,Wheat,Gluten,Soy,' +
      'Sesame,Celery,Lupin,Mustard,Sulphites,MenuFluent ID,Sizes,Additions,Country,Bin,Glassware,' +
      'Garnish,Method,Photo file,Vegetarian,Vegan,Pork,Alcohol,Avoided food: Garlic,Components,' +
      'Own marks,Claims to confirm,' +
      'Spanish description,Spanish was written for',
  );
  expect(rows).toMatchObject([
    { Fish: 'contains', Soy: 'unknown', Vegan: 'does not suit', Components: 'Aioli' },
    { Name: 'Aioli', 'Kind of item': 'component', Fish: 'contains' },
  ]);
  expect(rows[0]['Own marks']).toContain('Fish: free, shown as contains; Soy: free, shown as');
});

test('a cell that was edited in a spreadsheet outweighs the own mark beside it', async () => {
  const [row, ...rest] = rowsOf(csvOf(ours));
  const { plan } = await planFor(Papa.unparse([{ ...row, Soy: 'contains' }, ...rest]), ours);
  expect(plan.changed[0].item.allergens).toEqual({ fish: 'free', soy: 'contains' });
});

test('an export that has only the first release’s columns changes nothing', async () => {
  const [row] = rowsOf(csvOf(ours));
  const released = Object.fromEntries(Object.entries(row).slice(0, 35));
  expect((await planFor(Papa.unparse([released]), ours)).plan.unchanged).toBe(1);
});
