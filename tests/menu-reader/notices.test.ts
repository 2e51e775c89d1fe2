import { expect, test } from 'vitest';
import { openPastedText } from '../../src/menu-reader/read-menu-file.ts';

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
