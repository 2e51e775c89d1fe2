import { expect, test } from 'vitest';
import { courseOf } from '../../src/domain/training/course.ts';
import '../../src/trainer/locales/english.ts';
import { itemLabel } from '../../src/trainer/words/labels.ts';
import { dish } from '../support/company.ts';
import { FIRST_DAY } from '../support/study.ts';

const milk = { milk: 'contains' };
const sesame = { milk: 'contains', sesame: 'contains' };

test.each([
  [{ section: 'Mains' }, { menuName: 'Dinner', section: 'Kids' }, ['(Mains)', '(Kids)']],
  [{ price: 18 }, { price: 8 }, ['(Dinner, 18)', '(Kids, 8)']],
  [
    { kind: 'wine', glassPrice: 9 },
    { kind: 'wine', bottlePrice: 30 },
    ['(Dinner, 9 glass)', '(Kids, 30 bottle)'],
  ],
  [{ section: 'Mains' }, { section: 'Kids' }, ['(Dinner, Mains)', '(Kids)']],
  [{ allergens: sesame }, { allergens: milk }, ['(Dinner)', '(Kids)']],
  [{ vintage: '2019' }, { vintage: '2020' }, ['(2019)', '(2020)']],
  [{ allergens: milk }, { menuName: 'Lunch' }, ['']],
  [{ section: 'Mains' }, { menuName: 'Lunch', section: 'MAINS' }, ['(Mains)']],
  [
    { ingredients: 'beef', allergens: sesame },
    { menuName: 'Lunch', ingredients: 'Beef', allergens: milk },
    [''],
  ],
])('the namesakes %j and %j are taught as %j', (ours, theirs, notes) => {
  const { items } = courseOf(
    [
      dish({ name: 'Cheeseburger', menuName: 'Dinner', ...ours }),
      dish({ name: 'Cheeseburger', menuName: 'Kids', ...theirs }),
    ],
    FIRST_DAY,
  );
  expect(items.map(itemLabel)).toEqual(notes.map((note) => `Cheeseburger ${note}`.trim()));
});
