import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { factsOf } from '../../src/domain/training/lesson.ts';
import { knownKeys } from '../../src/domain/training/readiness.ts';
import { todaysLesson } from '../../src/domain/training/todays-lesson.ts';
import { answerTo, dayNumber, FIRST_DAY, progressFrom, stateOf, study } from '../support/study.ts';
import {
  anyKitchen,
  anyRecipeEdit,
  edited,
  equipment,
  kitchenTraining,
  onlyWith,
  plate,
  recipe,
  RECIPES,
} from '../support/taught-kitchen.ts';

const KITCHEN = [
  equipment('Fryer'),
  recipe('Aioli', { ingredients: 'yolk, garlic', allergens: onlyWith({ eggs: 'contains' }) }),
  recipe('Stock'),
  recipe('Gravy', { parts: ['Stock'] }),
  recipe('Jus', { parts: ['Stock'] }),
  plate('Steak', { parts: ['Aioli', 'Jus'] }),
  plate('Burger', { parts: ['Aioli'], optionalParts: ['Aioli'] }),
  plate('Fries', { parts: ['Aioli', 'Fryer'] }),
  plate('Tartare', { parts: ['Aioli'] }),
  plate('Club', { parts: ['Aioli'] }),
  plate('Pie', { parts: ['Gravy'] }),
  plate('Wings', { parts: ['Fryer'] }),
  plate('Salad'),
];
const WITH_ANCHOVY = {
  ingredients: 'yolk, garlic, anchovy',
  allergens: onlyWith({ eggs: 'contains', fish: 'contains' }),
};
const TODAY = dayNumber(3);

const factsIn = (things) => kitchenTraining(things).facts;

/** The log of someone who has had every fact right on three days, the last of them today. */
function knowing(things) {
  const facts = factsIn(things).filter(({ isRedundant }) => !isRedundant);
  const log = facts.map((fact) => answerTo(fact, 'shown', FIRST_DAY, 0));
  for (const day of [1, 2, 3].map(dayNumber))
    log.push(...facts.map((fact) => answerTo(fact, 'right', day, Date.parse(day))));
  return log;
}

const learnerOf = (things, log, today = TODAY) => stateOf(kitchenTraining(things, today), log);

const changesFor = (things, log) => learnerOf(things, log).unlearnedChanges.map(({ key }) => key);

function notKnown(things, log, today = TODAY) {
  const progress = progressFrom(factsIn(things), log);
  const known = knownKeys(progress, today);
  return progress.facts.map(({ key }) => key).filter((key) => !known.has(key));
}

test.each([
  ['anchovy in the aioli, which also gets into the fryer', 'Aioli', WITH_ANCHOVY],
  ['only the aioli’s ingredients', 'Aioli', { ingredients: 'yolk, garlic, lemon' }],
  ['the stock in two sauces', 'Stock', { allergens: onlyWith({ celery: 'contains' }) }],
  ['the fryer’s oil', 'Fryer', { allergens: onlyWith({ peanuts: 'contains' }) }],
  ['a dish’s own marks', 'Steak', { allergens: onlyWith({ milk: 'contains' }) }],
  ['what a dish can leave off', 'Club', { optionalParts: ['Aioli'] }],
  ['a sauce that is known, put on a dish', 'Salad', { parts: ['Aioli'] }],
  ['a sauce taken off a dish', 'Tartare', { parts: [] }],
])('one changed fact, and the rest stay known: %s', (_, name, changes) => {
  const [after, log] = [edited(KITCHEN, name, changes), knowing(KITCHEN)];
  expect(changesFor(after, log)).toEqual([`${name}:allergens`]);
  expect(notKnown(after, log)).toEqual([`${name}:allergens`]);
});

test('a dish that joins the fryer changes the fryer, even from another restaurant’s menu', () => {
  const squid = plate('Squid', { parts: ['Fryer'], allergens: onlyWith({ molluscs: 'contains' }) });
  const log = knowing(KITCHEN);
  expect(changesFor([...KITCHEN, squid], log)).toEqual(['Fryer:allergens']);
  expect(changesFor([...KITCHEN, { ...squid, menuId: 'theirs' }], log)).toEqual([
    'Fryer:allergens',
  ]);
  expect(changesFor([...KITCHEN, plate('Chips', { parts: ['Fryer'] })], log)).toEqual([]);
});

test('the change is taught when the day is done, takes two days, and costs the dishes nothing', () => {
  const [after, log] = [edited(KITCHEN, 'Aioli', WITH_ANCHOVY), knowing(KITCHEN)];
  const [steps] = todaysLesson({ ...learnerOf(after, log), doneToday: 75 }, false).rounds;
  expect(steps.map((step) => [step.is, ...factsOf(step).map(({ key }) => key)])).toEqual([
    ['card', 'Aioli:allergens'],
    ['question', 'Aioli:allergens'],
  ]);
  const { dishes, optionalIn, reaches } = steps[1].fact.item.component;
  expect([dishes, optionalIn, reaches[0].dishes].map((all) => all.map(({ id }) => id))).toEqual([
    ['Steak', 'Burger', 'Fries', 'Tartare', 'Club'],
    ['Burger'],
    ['Fries', 'Wings'],
  ]);

  study(factsIn(after), log, TODAY);
  expect(notKnown(after, log)).toEqual(['Aioli:allergens']);
  const asked = study(factsIn(after), log, dayNumber(4)).flatMap(factsOf);
  expect(asked.map(({ key }) => key)).toContain('Burger:allergens');
  expect(learnerOf(after, log, dayNumber(4)).status).toBe('ready');
});

test('to someone who has met a dish and not yet its sauce, the sauce’s change is a change', () => {
  const log = knowing(KITCHEN).filter(({ fact }) => fact !== 'Aioli:allergens');
  expect(changesFor(KITCHEN, log)).toEqual([]);
  expect(changesFor(edited(KITCHEN, 'Aioli', WITH_ANCHOVY), log)).toEqual(['Aioli:allergens']);
});

test('a first link un-teaches only the dishes that it changes, and later edits are told once', () => {
  const eggs = { allergens: onlyWith({ eggs: 'contains' }) };
  const plain = [plate('Steak', eggs), plate('Club', eggs), plate('Salad')];
  const linked = [KITCHEN[1], ...plain.map((one) => ({ ...one, parts: ['Aioli'] }))];
  const log = knowing(plain);
  expect(changesFor(linked, log)).toEqual(['Salad:allergens']);
  expect(notKnown(linked, log)).toEqual(['Aioli:allergens', 'Salad:allergens']);

  // Ten facts into the day, a known fact is asked only if it is due.
  const due = learnerOf(linked, log, dayNumber(4));
  const lesson = todaysLesson({ ...due, doneToday: 10 }, false);
  expect(
    lesson.rounds
      .flat()
      .flatMap(factsOf)
      .map(({ key }) => key),
  ).toContain('Steak:allergens');

  study(factsIn(linked), log, dayNumber(4));
  expect(changesFor(edited(linked, 'Aioli', WITH_ANCHOVY), log)).toEqual(['Aioli:allergens']);
});

test('an old copy of the menu teaches no component that makes a promise, or whose dish does', () => {
  const things = [
    recipe('Aioli', { allergens: { eggs: 'contains' } }),
    recipe('Gravy', { allergens: { celery: 'contains' } }),
    recipe('Stock'),
    plate('Burger', { allergens: { eggs: 'free' }, parts: ['Aioli'], optionalParts: ['Aioli'] }),
    plate('Pie', { allergens: {}, parts: ['Gravy', 'Stock'] }),
    plate('Salad', { allergens: {}, diets: { vegan: 'free' } }),
  ];
  const steps = todaysLesson(learnerOf(things, []), true).rounds.flat();
  const taught = new Set(steps.flatMap(factsOf).map(({ item, topic }) => `${item.id} ${topic}`));
  expect([...taught]).toEqual(['Gravy allergens', 'Pie allergens', 'Salad allergens']);
});

test('in any kitchen, an edit to a recipe is that recipe’s change alone', async () => {
  // Without it a recipe might be in no dish, and only its fryer could tell of it.
  const platter = plate('Platter', { parts: RECIPES });
  const name = fc.constantFrom(...RECIPES);
  await fc.assert(
    fc.property(anyKitchen, name, anyRecipeEdit, (kitchen, name, edit) => {
      const things = [...kitchen, platter];
      const ingredients = `${edit.ingredients}, sorrel`;
      const after = edited(things, name, { ...edit, ingredients });
      const key = `${name}:allergens`;
      const log = knowing(things);
      expect(changesFor(after, log)).toEqual([key]);
      expect(notKnown(after, log).filter((one) => one.endsWith(':allergens'))).toEqual([key]);
    }),
    { numRuns: 100 },
  );
});

test('in any kitchen, a dish whose allergens moved is on the card of some change', async () => {
  const place = fc.nat({ max: 11 });
  await fc.assert(
    fc.property(anyKitchen, anyKitchen, fc.array(place, { maxLength: 3 }), (was, other, places) => {
      const after = was.map((thing, index) => (places.includes(index) ? other[index] : thing));
      const told = learnerOf(after, knowing(was))
        .unlearnedChanges.filter(({ isAllergen }) => isAllergen)
        .flatMap(({ item, item: { component } }) =>
          component ? [component, ...component.reaches].flatMap(({ dishes }) => dishes) : item,
        )
        .map(({ id }) => id);
      const before = kitchenTraining(was).items;
      for (const [index, { id, allergens }] of kitchenTraining(after).items.entries())
        if (!told.includes(id)) expect(allergens, id).toEqual(before[index].allergens);
    }),
    { numRuns: 100 },
  );
});
