import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { recipeOf } from './allergen-rules.ts';
import { allergensThatAre, MOST_SEVERE_FIRST } from './allergens.ts';
import { draftAllergens, formOf, NO_EDITS, withMarks, withTyped } from './item-draft.ts';
import { blankItem } from './item.ts';

const marks = fc.dictionary(fc.constantFrom('milk', 'soy'), fc.constantFrom(...MOST_SEVERE_FIRST));
const typed = fc.dictionary(
  fc.constantFrom('ingredients', 'description', 'price'),
  fc.constantFrom('', 'leeks', '9'),
);

test('in the editor, free is only ever what a manager said of the recipe on the screen', async () => {
  await fc.assert(
    fc.property(
      marks,
      fc.array(fc.oneof(fc.record({ marks }), fc.record({ typed }))),
      (allergens, steps) => {
        const item = { ...blankItem('', 'dish'), ingredients: 'leeks', allergens };
        const said = new Set(
          allergensThatAre('free', item).map((allergen) => `${allergen} in leeks`),
        );
        let draft = NO_EDITS;

        for (const step of steps) {
          draft = step.typed
            ? withTyped(item, draft, step.typed)
            : withMarks(item, draft, step.marks);
          const claim = (allergen) => `${allergen} in ${recipeOf(formOf(item, draft))}`;
          for (const allergen of allergensThatAre('free', { allergens: step.marks ?? {} }))
            said.add(claim(allergen));
          for (const allergen of allergensThatAre('free', draftAllergens(item, draft)))
            expect(said).toContain(claim(allergen));
        }
      },
    ),
  );
});

const salad = {
  ...blankItem('', 'dish'),
  ingredients: 'leaves',
  allergens: { wheat: 'free', gluten: 'free', sesame: 'free' },
};

test('marking wheat withdraws free of gluten, until the manager says it again', () => {
  const glutenAfter = (...steps) =>
    draftAllergens(
      salad,
      steps.reduce((draft, marks) => withMarks(salad, draft, marks), NO_EDITS),
    ).allergens.gluten;
  expect(glutenAfter({ wheat: 'contains' })).toBe('unknown');
  expect(glutenAfter({ gluten: 'free' }, { wheat: 'removable' })).toBe('unknown');
  expect(glutenAfter({ wheat: 'contains' }, { gluten: 'free' })).toBe('free');
  expect(glutenAfter({ gluten: 'contains' }, { wheat: 'contains' })).toBe('contains');
  expect(glutenAfter({ wheat: 'contains' }, { wheat: 'free' })).toBe('free');
});

test('what can be left out is in the dish', () => {
  const draft = withTyped(salad, NO_EDITS, { leaveOut: 'the tahini' });
  expect(draftAllergens(salad, draft).lapsed).toEqual(['sesame']);
});

test('gluten cannot be left out once wheat cannot', () => {
  const item = { ...salad, allergens: { wheat: 'removable', gluten: 'removable' } };
  const draft = withMarks(item, NO_EDITS, { wheat: 'contains' });
  expect(draftAllergens(item, draft)).toMatchObject({
    allergens: { gluten: 'contains' },
    lapsed: ['gluten'],
  });
});

test('words typed after a choice withdraw it, and words typed before it do not', () => {
  const chosen = withMarks(salad, NO_EDITS, { eggs: 'free', soy: 'free', milk: 'removable' });
  const half = withTyped(salad, chosen, { description: 'Miso egg', leaveOut: 'the feta' });
  const typed = withTyped(salad, half, { description: 'Miso eggplant' });
  const confirmedAfter = (marks) => draftAllergens(salad, withMarks(salad, typed, marks)).confirmed;
  expect(draftAllergens(salad, typed).confirmed).toEqual({ eggs: 'free', milk: 'removable' });
  expect(confirmedAfter({ fish: 'contains' })).not.toHaveProperty('soy');
  expect(confirmedAfter({ soy: 'free' })).toHaveProperty('soy', 'free');
});
