import '../../src/trainer/locales/english.ts';
import { expect, test } from 'vitest';
import { reasonsToCheck } from '../../src/domain/menu/reasons-to-check.ts';
import { blankItem } from '../../src/domain/menu/item.ts';
import { whyCheck } from '../../src/trainer/words/manager/reasons-to-check.ts';

test.each([
  ['sesame', { ingredients: 'tahini' }, '“tahini” suggests sesame.'],
  ['sulphites', { kind: 'wine' }, 'Nearly every wine has sulphites.'],
  [
    'peanuts',
    { allergens: { tree_nuts: 'contains' } },
    'A warning of tree nuts often means peanuts too.',
  ],
  [
    'soy',
    { doubts: { soy: 'unsure' }, unsureOf: 'Daily Feature' },
    'The imported file said “Daily Feature”.',
  ],
  ['soy', { doubts: { soy: 'unanswered' } }, 'The imported file did not rule this out.'],
  ['soy', { doubts: { soy: 'suggested' } }, 'A note in the imported file suggests soy.'],
  ['soy', { doubts: { soy: 'namesake' } }, 'A dish of a like name was marked for soy.'],
  ['soy', { doubts: { soy: 'no_column' } }, 'The imported sheet had no column for this.'],
])('%s is in doubt for %j', (allergen, details, why) => {
  const doubts = reasonsToCheck({ ...blankItem('', 'dish'), ...details });
  expect(whyCheck(allergen, doubts.get(allergen))).toBe(why);
});
