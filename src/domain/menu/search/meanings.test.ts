import { expect, test } from 'vitest';
import { blankItem } from '../item.ts';
import { menuFinder } from '../menu-search.ts';

const item = (name, details) => ({ ...blankItem(name, 'dish'), name, ...details });

const find = menuFinder(
  [
    item('Short Rib', { section: 'Mains', description: 'Red wine', ingredients: 'beef' }),
    item('Ribeye', { section: 'Mains' }),
    item('Frites', { description: 'Hanger, aioli' }),
    item('Arrachera', { description: 'Con cebolla' }),
    item('Cauliflower Steak'),
    item('Hush Puppies', { ingredients: 'cornmeal' }),
    item('Grilled Wings', { ingredients: 'chicken, green beans' }),
    item('Torta ahogada'),
    item('Chocolate Torte', { ingredients: 'vanilla bean, egg' }),
    item('Sorbet'),
    item('Martini', { kind: 'drink', ingredients: 'tequila', garnish: 'Three beans' }),
    item('Tempranillo', { kind: 'wine', section: 'Reds', description: 'Easy to drink' }),
  ],
  'es',
);

test.each([
  ['bebidas', ['Martini', 'Tempranillo']],
  ['tragos', ['Martini']],
  ['té', []],
  ['tea', []],
  ['habichuelas', ['Grilled Wings']],
  ['vino tinto', ['Tempranillo', 'Short Rib']],
  ['bistec', ['Ribeye', 'Arrachera', 'Frites']],
  ['arrachera', ['Arrachera', 'Frites']],
  ['pastel', ['Chocolate Torte']],
  ['cake', ['Chocolate Torte']],
  ['sandwich', ['Torta ahogada']],
  ['plato fuerte', ['Short Rib', 'Ribeye']],
  ['elote', ['Hush Puppies']],
  ['mayonesa', ['Frites']],
  ['helado', ['Sorbet']],
  ['frito', ['Frites', 'Hush Puppies']],
  ['poyo', ['Grilled Wings']],
  ['uevos', ['Chocolate Torte', 'Frites', 'Hush Puppies']],
  ['seboya', ['Arrachera']],
])('“%s” finds %j, in that order', (query, names) => {
  expect(find(query).items.map(({ name }) => name)).toEqual(names);
});

test.each(['carne roja', 'beef', 'steak'])('“%s” finds a cut in either language', (query) => {
  const names = find(query).items.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(['Ribeye', 'Arrachera']));
});

test.each([
  ['nueces|nuez|nuts|alergia a la nuez|nut free|sin frutos secos', 'tree_nuts peanuts'],
  ['nueces de árbol|tree nuts|alergia a la nuez de la india|piñones', 'tree_nuts'],
  ['mariscos|alérgico a los mariscos|no shellfish', 'crustaceans molluscs'],
  ['soy celiaco|celíaca|celiaquía|celiac|coeliac|sin gluten', 'gluten'],
  ['soy alérgico al huevo|alergia al uevo', 'eggs'],
  ['soy intolerante a la lactosa', 'milk'],
  ['soy vegano|soy vegana|vegan', 'vegan'],
  ['soy|soy sauce|soy free|soy allergy|sin soya|soy alérgica a la soya', 'soy'],
  ['shrimp allergy|alergia al camarón|alergia a la jaiba|sin langosta', 'crustaceans'],
  ['octopus allergy|alergia al pulpo', 'molluscs'],
  ['sin puerco|no pork', 'pork'],
  ['sin ajo|no garlic', 'own:garlic'],
  // No filter would make a dish safe from these.
  ['alergia al pesto|alergia al chocolate|nuez moscada|nueces moscadas', ''],
])('%s: the filter offered is “%s”', (queries, needs) => {
  for (const query of queries.split('|'))
    expect(find(query).needsAmong(['vegan', 'pork', 'own:garlic']).join(' '), query).toBe(needs);
});
