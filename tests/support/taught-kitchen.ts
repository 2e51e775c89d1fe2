import * as fc from 'fast-check';
import { ALLERGENS } from '../../src/domain/menu/allergens.ts';
import { blankComponent } from '../../src/domain/menu/component.ts';
import { marksResolver } from '../../src/domain/menu/worked-out.ts';
import { dish } from './company.ts';
import { FIRST_DAY, trainingOf } from './study.ts';

/** These marks, and free of every other allergen. */
export const onlyWith = (marks = {}) => ({
  ...Object.fromEntries(ALLERGENS.map((allergen) => [allergen, 'free'])),
  ...marks,
});

const named = (kind) => (name, details) => ({
  ...(kind === 'dish' ? dish({ id: name }) : blankComponent(name, kind)),
  name,
  allergens: onlyWith(),
  ...details,
});

/** Each has its name for an id. */
export const [plate, recipe, equipment] = ['dish', 'recipe', 'equipment'].map(named);

/** Dishes and components with their own marks, as the database would store them. */
export function workedOut(things) {
  const { dishes = [], components = [] } = Object.groupBy(things, (thing) =>
    'optionalParts' in thing ? 'dishes' : 'components',
  );
  const marksOf = marksResolver(dishes, components);
  const stored = (thing) => ({
    ...thing,
    ...marksOf(thing),
    ownAllergens: thing.allergens,
    ownDiets: thing.diets,
  });
  return { dishes: dishes.map(stored), components: components.map(stored) };
}

export function kitchenTraining(things, today = FIRST_DAY) {
  const { dishes, components } = workedOut(things);
  return trainingOf(dishes, today, null, components, { skippedTopics: ['reference'] });
}

export const edited = (things, name, changes) =>
  things.map((thing) => (thing.name === name ? { ...thing, ...changes } : thing));

const marksAmong = (keys, statuses) =>
  fc.dictionary(fc.constantFrom(...keys), fc.constantFrom(...statuses));
const anyMarks = (...statuses) => ({
  allergens: marksAmong(['milk', 'fish', 'sesame', 'soy'], ['unknown', ...statuses]).map((marks) =>
    Object.fromEntries(Object.entries(onlyWith(marks)).filter(([, one]) => one !== 'unknown')),
  ),
  diets: marksAmong(['vegetarian', 'vegan', 'pork'], ['free', 'free', 'free', ...statuses]),
});
const anyIngredients = fc
  .subarray(['rice', 'leeks', 'carrots', 'saffron', 'lentils', 'turnips'], { maxLength: 3 })
  .map((list) => list.join(', '));

export const anyRecipeEdit = fc.record({
  ...anyMarks('contains', 'may_contain'),
  ingredients: anyIngredients,
});

const EQUIPMENT = ['Fryer', 'Grill'];
/** Each may hold those before it. */
export const RECIPES = ['Stock', 'Gravy', 'Aioli', 'Crumb'];

export const anyKitchen = fc.tuple(
  ...EQUIPMENT.map((name) => anyRecipeEdit.map((own) => equipment(name, own))),
  ...RECIPES.map((name, index) =>
    fc
      .tuple(
        anyRecipeEdit,
        fc.subarray([...EQUIPMENT, ...RECIPES.slice(0, index)], { maxLength: 2 }),
      )
      .map(([own, parts]) => recipe(name, { ...own, parts })),
  ),
  ...['Burger', 'Steak', 'Wings', 'Pie', 'Salad', 'Tart'].map((name) =>
    fc
      .record({
        ...anyMarks('contains', 'may_contain', 'removable'),
        ingredients: anyIngredients,
        parts: fc.subarray([...EQUIPMENT, ...RECIPES], { maxLength: 3 }),
        optionalParts: fc.subarray(RECIPES),
      })
      .map(({ optionalParts, ...own }) =>
        plate(name, {
          ...own,
          optionalParts: optionalParts.filter((id) => own.parts.includes(id)),
        }),
      ),
  ),
);
