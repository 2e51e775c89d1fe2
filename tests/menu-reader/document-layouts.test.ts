import { expect, test } from 'vitest';
import { openPastedText, readMenuFile } from '../../src/menu-reader/read-menu-file.ts';
import { refusalOf } from '../support/menu-file-words.ts';
import { summaryOf } from '../support/typeset.ts';
import { wordFile } from '../support/word-files.ts';

const page = (body) => openPastedText(`<!doctype html><body>${body}</body>`).read();
const DISHES = [
  ['Leek Soup', 'with chives', 7],
  ['Crab Toast', 'brown butter, lemon', 12],
  ['Roast Hake', 'mussels, cider', 24],
  ['Lamb Neck', 'white beans', 26],
];
const table = (...rows) =>
  `<table>${rows.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`).join('')}</table>`;

test.each([
  ['last', (name, about, price) => name + about + price],
  ['first', (name, about, price) => price + name + about],
  ['twice', (name, about, price) => price + name + about + price],
])('a web page’s cards, with the price %s', (_, card) => {
  const cards = DISHES.map(([name, about, price]) => {
    const parts = [`<h3>${name}</h3>`, `<p>${about}</p>`, `<div class="price">$${price}</div>`];
    return `<div class="menu-item">${card(...parts)}</div>`;
  });
  expect(summaryOf(page(`<h2>Supper</h2>${cards.join('')}`))).toEqual(
    DISHES.map((dish) => ['Supper', ...dish].join(' / ')),
  );
});

test('a plain table is read under the line above it', () => {
  expect(
    summaryOf(page(`<p>Supper</p>${table(['Item', 'Description', 'Price'], ...DISHES)}`)),
  ).toEqual(DISHES.map((dish) => ['Supper', ...dish].join(' / ')));
});

test('tables of allergens are one chart, read by the key below them', () => {
  const headings = ['Dish', 'Milk', 'Eggs', 'Fish'];
  const { items, skipped } = page(
    `<h2>Starters</h2>${table(headings, ['Leek Soup', 'X', '', ''], ['Crab Toast', '', 'O', ''])}
     <h2>Mains</h2>${table(headings, ['Roast Hake', '', '', 'X'], ['Lamb Neck', '', '', ''])}
     <p>X = contains, O = may contain</p>`,
  );
  expect(items).toEqual([
    { name: 'Leek Soup', section: 'Starters', allergens: { milk: 'contains' } },
    { name: 'Crab Toast', section: 'Starters', allergens: { eggs: 'may_contain' } },
    { name: 'Roast Hake', section: 'Mains', allergens: { fish: 'contains' } },
    { name: 'Lamb Neck', section: 'Mains' },
  ]);
  expect(skipped.at(-1).text).toBe('X = contains, O = may contain');
});

test('a Word table may name a style', async () => {
  const cell = (text) => `<w:tc><w:p><w:r><w:t>${text}</w:t></w:r></w:p></w:tc>`;
  const rows = DISHES.map((dish) => `<w:tr>${dish.map(cell).join('')}</w:tr>`).join('');
  const file = wordFile([`<w:tbl><w:tblPr><w:tblStyle w:val="Grid"/></w:tblPr>${rows}</w:tbl>`]);
  expect(summaryOf(await readMenuFile(file))).toEqual(DISHES.map((dish) => dish.join(' / ')));
});

test('a chart that is marked by shading alone is in doubt', () => {
  const rows = DISHES.map(([name]) => [name, '', '', '']);
  const { items, origins, warnings } = page(table(['Dish', 'Milk', 'Eggs', 'Fish'], ...rows));
  expect(items.map(({ isUnsure }) => isUnsure)).toEqual([true, true, true, true]);
  expect(origins[0].needsCheck).toEqual(['allergens']);
  expect(warnings.map(({ reason }) => reason.code)).toEqual(['marks_not_read']);
});

test('a page that has no menu says so', async () => {
  expect(await refusalOf(() => page('<div id="app"></div><script>draw()</script>'))).toContain(
    'has no text',
  );
  expect(await refusalOf(() => page('<p>www.example.com</p>'))).toContain(
    'No menu items were found among the words',
  );
});
