import { expect, test } from 'vitest';
import '../../src/trainer/locales/english.ts';
import { outlineOf } from '../../src/domain/tonight/outline.ts';
import { briefedOn } from '../../src/domain/tonight/questions/briefed.ts';
import { shortagesAt } from '../../src/domain/tonight/shortages.ts';
import { whatChanged } from '../../src/domain/tonight/what-changed.ts';
import { itemLabel } from '../../src/trainer/words/labels.ts';
import { namerAmong, namesAmong } from '../../src/trainer/words/namesakes.ts';
import { briefing, menuWith } from '../support/some-briefing.ts';

test.each([{}, { section: 'Fish', price: 44 }])(
  'a special is told from the menu’s dish of its name, with %j',
  (details) => {
    const dish = { name: 'Branzino', section: 'Mains', price: 38 };
    const tonight = briefing([{ ...dish, ...details, isSpecial: true }, dish]);
    const { served, day } = tonight;
    const names = ['Branzino (special)', 'Branzino (Dinner, Mains)'];
    expect(served.map(namerAmong(served))).toEqual(names);
    expect(namesAmong(served, served)).toEqual(names);
    expect(briefedOn(tonight).menu.map(itemLabel)).toEqual([names[0], 'Branzino (Dinner)']);

    const soldOut = served.map(({ id }) => ({ restaurantId: 'here', itemId: id, endsOn: day }));
    const rows = shortagesAt({ soldOut, runningLow: [] }, 'here', day, served);
    expect(rows.map(({ items }) => items)).toEqual(served.map((item) => [item]));
  },
);

test('a change is told by name, and a special that was taken off is not back on', () => {
  const before = briefing(
    menuWith({
      Oysters: { stock: 'out' },
      Ribeye: { isSpecial: true, stock: 'low', isPushed: true },
      Halibut: { stock: 'low' },
      Gazpacho: { isSpecial: true, stock: 'out' },
    }),
  );
  const after = briefing(
    menuWith({
      Ribeye: { isSpecial: true, allergens: { milk: 'contains' } },
      Risotto: { isSpecial: true },
      Halibut: { stock: 'out' },
      Tiramisu: { stock: 'low', isPushed: true },
    }).slice(0, -1),
    'Smile.',
  );
  const named = (name) => [{ name }];
  expect(whatChanged(outlineOf(before), after)).toMatchObject({
    added: named('Risotto'),
    edited: named('Ribeye'),
    ended: ['Gazpacho'],
    soldOut: named('Halibut'),
    backOn: named('Oysters'),
    runningLow: named('Tiramisu'),
    restocked: named('Ribeye'),
    pushed: named('Tiramisu'),
    unpushed: named('Ribeye'),
    hasNoteChanged: true,
  });
  expect(Object.values(whatChanged(outlineOf(after), after)).flat()).toEqual([false]);
});
