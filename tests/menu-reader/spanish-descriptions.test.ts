import { expect, test } from 'vitest';
import { descriptionFor } from '../../src/domain/menu/spanish-description.ts';
import { menuCsv } from '../../src/lib/menu-csv.ts';
import { readMenuFile } from '../../src/menu-reader/read-menu-file.ts';
import { dish } from '../support/company.ts';
import { planFor, stored } from './kitchens.ts';

const [ENGLISH, SPANISH] = ['Romaine with croutons', 'Lechuga romana con crutones'];

async function read(headings, cells) {
  const text = `${headings}\nCaesar,${cells}`;
  const [{ description, descriptionEs }] = (await readMenuFile(Buffer.from(text))).items;
  return [description, descriptionEs];
}

test.each([
  ...['Spanish description', 'Description (Spanish)', 'Description in Spanish', 'Spanish'],
  ...['Descripción', 'DESCRIPCION', 'Descripción en español', 'Español', 'En español', 'ES'],
  ...['description_es', 'descriptionES', 'Desc. ES', 'Description (es-MX)', 'Traducción'],
  ...['Spanish translation', 'Item Description - Spanish', 'Notas de cata'],
])('“%s” is the Spanish description, on either side of the English', async (heading) => {
  const both = [ENGLISH, SPANISH];
  expect(await read(`Name,Price,Description,${heading}`, `9,${ENGLISH},${SPANISH}`)).toEqual(both);
  expect(await read(`Name,${heading},Price,Description`, `${SPANISH},9,${ENGLISH}`)).toEqual(both);
});

test.each([
  ['Platillo,Precio,Descripción', `9,${SPANISH}`, [SPANISH, undefined]],
  ['Platillo,Descripción', SPANISH, [SPANISH, undefined]],
  ['Name,Price,Descripción', `9,${SPANISH}`, [SPANISH, undefined]],
  ['Platillo,Precio,Descripción,Desc.', `9,${SPANISH},10%`, [SPANISH, undefined]],
  ['Dish,Descripción', SPANISH, [undefined, SPANISH]],
  ['Platillo,Descripción,Descripción en inglés', `${SPANISH},${ENGLISH}`, [ENGLISH, SPANISH]],
  ['Name,English,Spanish', `${ENGLISH},${SPANISH}`, [ENGLISH, SPANISH]],
  ['name,description_en,description_es', `${ENGLISH},${SPANISH}`, [ENGLISH, SPANISH]],
  ['Name,Description,Name (Spanish)', `${ENGLISH},César`, [ENGLISH, undefined]],
  ['Name,Description,ES', `${ENGLISH},12`, [ENGLISH, undefined]],
  ['Name,Description,Spanish description', `${ENGLISH},#N/A`, [ENGLISH, undefined]],
])('under %s, %s is read as %j', async (headings, cells, descriptions) => {
  expect(await read(headings, cells)).toEqual(descriptions);
});

const caesar = (details) =>
  dish({
    name: 'Caesar',
    price: 12,
    description: ENGLISH,
    ingredients: 'parmesan',
    allergens: { milk: 'removable', gluten: 'removable', peanuts: 'free', eggs: 'free' },
    diets: { pork: 'free' },
    ...details,
  });
const translated = (details) =>
  caesar({ descriptionEs: SPANISH, translatedFrom: ENGLISH, ...details });
const menuOf = (...items) => stored({ items });
const changesOf = ({ plan }) => plan.changed.flatMap(({ changes }) => changes);

test.each(['Name,Español', 'Dish,Descripción', 'Platillo,Descripción'])(
  'a sheet headed %s adds the Spanish, and changes nothing else',
  async (headings) => {
    const menu = menuOf(caesar(), dish({ name: 'Soup', price: 7, descriptionEs: 'Del día' }));
    const spanish = `${SPANISH} y queso parmesano`;
    const planned = await planFor(
      `${headings}\nSALADS\nCAESAR,${spanish}\nSoup,\nFlan,De coco`,
      menu,
    );
    expect(changesOf(planned)).toEqual([{ field: 'descriptionEs', from: '', to: spanish }]);
    expect(planned.plan).toMatchObject({ added: [], withdrawnFrom: 0 });
    expect(planned.plan.unmatched.map(({ name }) => name)).toContain('Flan');
  },
);

test('a Spanish menu’s own descriptions are still replaced by a later file’s', async () => {
  const menu = menuOf(dish({ name: 'Sopa', description: 'Caldo de pollo con arroz' }));
  const planned = await planFor('Platillo,Descripción\nSopa,Caldo de res con papa', menu);
  expect(changesOf(planned)).toMatchObject([{ field: 'description' }]);
});

test('two dishes of one name each get their own', async () => {
  const menu = menuOf(...['Tacos', 'Salads'].map((section) => dish({ name: 'Chicken', section })));
  const file = 'Section,Name,Spanish\nSalads,Chicken,Con lechuga\nTacos,Chicken,En tortilla';
  const { plan } = await planFor(file, menu);
  expect(plan.changed.map(({ item }) => [item.section, item.descriptionEs])).toEqual([
    ['Salads', 'Con lechuga'],
    ['Tacos', 'En tortilla'],
  ]);
});

test.each([
  ['con cacahuate', {}, ['peanuts']],
  ['con cacahuate', { description: 'Peanut-free' }, ['peanuts']],
  ['sin cacahuate', {}, []],
  ['con tocino', {}, ['pork']],
  ['con queso parmesano y crema', {}, ['milk']],
])('“%s” on %j withdraws %j', async (words, details, withdrawn) => {
  const planned = await planFor(`Name,Spanish\nCaesar,Lechuga ${words}`, menuOf(caesar(details)));
  expect(changesOf(planned).flatMap(({ allergen, diet }) => allergen ?? diet ?? [])).toEqual(
    withdrawn,
  );
});

test('a file without the column keeps the Spanish, which a new description hides', async () => {
  const menu = menuOf(translated());
  const file = (description) => `Name,Price,Description\nCaesar,12,${description}`;
  expect(changesOf(await planFor(file(ENGLISH), menu))).toEqual([]);

  const planned = await planFor(file('Kale with walnuts'), menu);
  const [{ item }] = planned.plan.changed;
  expect(item.descriptionEs).toBe(SPANISH);
  expect(descriptionFor(item, 'es')).toEqual({ text: 'Kale with walnuts' });
  expect(changesOf(planned)).toContainEqual({ field: 'showsSpanish', from: true, to: false });
});

test('an export ends with the Spanish, and one that is out of date stays so in another menu', async () => {
  const menu = menuOf(translated(), translated({ name: 'Kale', description: 'Kale' }));
  const csv = menuCsv(menu.items);
  expect(csv.split('\r\n')[0]).toMatch(
    /Photo file"?,"?Vegetarian.*Claims to confirm"?,"?Spanish description"?,"?Spanish was written for"?$/,
  );
  expect(changesOf(await planFor(csv, menu))).toEqual([]);
  const { added } = (await planFor(csv)).plan;
  expect(added.map((item) => descriptionFor(item, 'es').text)).toEqual([SPANISH, 'Kale']);
});
