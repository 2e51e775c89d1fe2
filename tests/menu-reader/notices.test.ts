import { expect, test } from 'vitest';
import { openPastedText } from '../../src/menu-reader/read-menu-file.ts';
import { readPages, typeset } from '../support/typeset.ts';

const asList = (lines) => lines.join('\n');
const asPage = (lines) =>
  `<!doctype html><body>${lines.map((line) => (/^[A-Z]+$/.test(line) ? `<h2>${line}</h2>` : /\d$/.test(line) ? `<p><b>${line}</b></p>` : line ? `<p><i>${line}</i></p>` : '<hr>')).join('')}`;
const doubtsIn = (text) => {
  const { items, origins, warnings } = openPastedText(text).read();
  return {
    doubts: items.map(({ name, doubted = [] }, index) =>
      [name, ...doubted, ...origins[index].needsCheck].join(' '),
    ),
    warnings: warnings.map(({ text, reason }) => `${reason.code}: ${text}`),
  };
};
const menuWith = (notice, foot = '') => [
  'STARTERS',
  'Soup 6',
  'Squid 9',
  '',
  'DESSERTS',
  notice,
  'Sorbet 5',
  'Tart 7',
  '',
  foot,
];

test.each([asList, asPage])('a notice under a heading puts its section in doubt', (written) => {
  expect(doubtsIn(written(menuWith('All of these contain nuts.')))).toEqual({
    doubts: ['Soup', 'Squid', 'Sorbet tree_nuts allergens', 'Tart tree_nuts allergens'],
    warnings: ['note_for_several: All of these contain nuts.'],
  });
});

test('a notice at the foot is about the section that it names, or else only warned of', () => {
  expect(doubtsIn(asList(menuWith('', 'All starters are fried in peanut oil.'))).doubts).toEqual([
    'Soup peanuts allergens',
    'Squid peanuts allergens',
    'Sorbet',
    'Tart',
  ]);
  expect(doubtsIn(asList(menuWith('', 'All our dishes may contain sesame.')))).toEqual({
    doubts: ['Soup', 'Squid', 'Sorbet', 'Tart'],
    warnings: ['note_for_several: All our dishes may contain sesame.'],
  });
});

test('a notice that is repeated holds for each of its sections', () => {
  const notice = 'All of these contain nuts.';
  const { doubts, warnings } = doubtsIn(asList(menuWith(notice).toSpliced(1, 0, notice)));
  expect(doubts.filter((item) => item.includes('tree_nuts'))).toHaveLength(4);
  expect(warnings).toHaveLength(1);
});

test('an offer is no notice', () => {
  expect(doubtsIn(asList(menuWith('These can be made with gluten-free flour.'))).warnings).toEqual(
    [],
  );
});

const LONG = `All of these are made by hand each morning in our own pastry kitchen, to recipes that we have kept since we opened, and they all contain nuts.`;
const NUTTY = ['Soup', 'Squid', 'Sorbet tree_nuts allergens', 'Tart tree_nuts allergens'];

test.each([asList, asPage])('a long notice is read to its end, and quoted in part', (written) => {
  const menu = written(menuWith(LONG));
  expect(doubtsIn(menu).doubts).toEqual(NUTTY);
  expect(openPastedText(menu).read().skipped.at(-1).text).toBe(LONG.slice(0, 120));
});

test('a notice may wrap before its allergen', () => {
  const page = typeset(`
#Starters#
*Soup*                       6
*Squid*                      9

#Desserts#
_All of these are made here, and may contain_
_nuts from our own trees._

*Sorbet*                     5
*Tart*                       7`);
  expect(readPages(page).items.map(({ doubted }) => doubted)).toEqual([
    undefined,
    undefined,
    ['tree_nuts'],
    ['tree_nuts'],
  ]);
});
