import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readings, simulatedMenu, simulatedServers, studies } from './figures.ts';

const read = (file) => readFileSync(file, 'utf8');

/** The number that begins each cell, in the first row of a table that has this cell. */
function figuresAfter(text, cell) {
  const rows = text.split('\n').map((line) => line.split('|').map((one) => one.trim()));
  const row = rows.find((cells) => cells.includes(cell));
  return row.slice(row.indexOf(cell) + 1).map((one) => parseFloat(one));
}

test('the simulation’s figures are the measured ones', () => {
  const doc = read('docs/training.md');
  const results = doc.slice(doc.indexOf('## The simulation'));
  const { quick, typical, veteran } = simulatedServers;
  for (const [stage, cell] of Object.entries({ ready: 'Floor ready', expert: 'Expert' }))
    expect([quick, typical, veteran].map((server) => server[stage])).toEqual(
      figuresAfter(results, cell).slice(1, 4),
    );
  const { dishes, wines, cocktails } = simulatedMenu;
  expect(results).toMatch(new RegExp(`${dishes} dishes, ${wines} wines .* ${cocktails} cocktails`));
});

test.for(Object.entries(readings))(
  'the reader’s figures for %s are the measured ones',
  ([key, reading]) => {
    const cell = key === 'unfitted' ? 'All, each before rules were fitted to it' : reading.label;
    const [menus, found, , priced] = figuresAfter(read('docs/printed-menus.md'), cell);
    expect(reading).toMatchObject({ menus, found, priced });
  },
);

test.for(studies)('$doi has the effect that the Disclaimer gives it', ({ doi, effect }) => {
  const line = read('src/content/legal/disclaimer.mdx')
    .split('\n')
    .find((one) => one.includes(doi));
  expect(line.replaceAll('_', '')).toContain(`(${effect})`);
});
