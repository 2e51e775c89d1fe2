// Each question is judged from the worked-out marks and the parts alone.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/domain/random.ts';
import { questionFor } from '../../src/domain/training/questions/question-for.ts';
import { questionInEnglish } from '../support/questions.ts';
import {
  anyKitchen,
  kitchenTraining,
  onlyWith,
  plate,
  recipe,
  workedOut,
} from '../support/taught-kitchen.ts';

/** Whether an option is true. Undefined where nobody has said. */
function isTrue(reply, prompt, stored) {
  const within = ({ parts }) => parts.flatMap((id) => [stored.get(id), ...within(stored.get(id))]);
  const subject = stored.get(prompt.item.id);
  const offered = stored.get(reply.item?.id);
  switch (prompt.code) {
    case 'allergens.guest':
      return reply.status === (subject.allergens[prompt.allergen] ?? 'unknown');
    case 'allergens.table':
      return reply.guests.every(
        ({ allergen, status }) => status === (subject.allergens[allergen] ?? 'unknown'),
      );
    case 'allergens.one':
    case 'allergens.all': {
      const mayBe = prompt.code === 'allergens.all' || undefined;
      const truth = { contains: true, removable: true, may_contain: mayBe, free: false };
      return truth[subject.allergens[reply.allergen]];
    }
    case 'diets.guest':
      return subject.diets[prompt.diet] && reply.status === subject.diets[prompt.diet];
    case 'diets.whichItem':
      return { free: true, contains: false }[offered.diets[prompt.diet]];
    case 'component.dish':
      return within(offered).includes(subject);
    default: {
      const lists = ({ ingredients }) => ingredients.split(', ').includes(reply.text);
      return lists(subject) || (within(subject).some(lists) && undefined);
    }
  }
}

test('in any kitchen, every option is as right or as wrong as it claims', async () => {
  const seen = new Set();
  const changes = fc.constantFrom(undefined, [], ['fish'], ['milk', 'soy']);
  await fc.assert(
    fc.property(anyKitchen, changes, fc.integer(), (things, changed, seed) => {
      const { dishes, components } = workedOut(things);
      const stored = new Map([...dishes, ...components].map((thing) => [thing.id, thing]));
      const { facts, items } = kitchenTraining(things);
      const random = seededRandom(seed);
      for (const [fact, level] of facts.flatMap((one) => [0, 1, 2].map((level) => [one, level]))) {
        const { prompt, options = [] } = questionFor(fact, items, { level, random, changed });
        seen.add(prompt.code);
        expect(
          options.map(({ isRight }) => isRight),
          prompt.code,
        ).toEqual(options.map(({ reply }) => isTrue(reply, prompt, stored)));
        if (prompt.code === 'allergens.guest') expect(prompt.item.component).toBeUndefined();
      }
    }),
    { numRuns: 100 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(['component.dish', 'diets.guest', 'diets.whichItem', 'ingredients.all']),
  );
});

function ask(things, key, asking) {
  const { facts, items } = kitchenTraining(things);
  const fact = facts.find((one) => one.key === key);
  return questionInEnglish(fact, items, { level: 0, random: seededRandom(1), ...asking });
}

const rightOnes = ({ options }) => options.filter(({ isRight }) => isRight).map(({ text }) => text);
const aioli = recipe('Aioli', { allergens: onlyWith({ fish: 'contains' }) });
const burger = { parts: ['Aioli'], optionalParts: ['Aioli'] };

test('a changed sauce is asked through a dish whose answer it decides', () => {
  const caesar = plate('Caesar', { parts: ['Aioli'], allergens: onlyWith({ fish: 'contains' }) });
  const question = ask([aioli, caesar, plate('Burger', burger)], 'Aioli:allergens', {
    changed: ['fish'],
  });
  expect(question.prompt).toContain('allergic to fish asks for Burger');
  expect(rightOnes(question)).toEqual(['It has fish, but the kitchen can leave that out.']);
});

test('what to leave out names an optional part, and an old note that named it is not wrong', () => {
  const formerWording = ['The aioli', 'Pickles'].map((text) => ({
    field: 'leaveOut',
    text,
    since: 0,
    until: 1,
  }));
  const question = ask([aioli, plate('Burger', { ...burger, formerWording })], 'Burger:leaveOut');
  expect(rightOnes(question)).toEqual(['Aioli']);
  expect(question.options.map(({ text }) => text).sort()).toEqual([
    'Aioli',
    'Nothing. It is fine as it comes.',
    'Pickles',
  ]);
});

test('a dish on two menus is taught with the parts of both, and the worse of its diets', () => {
  const twin = { name: 'Burger', ingredients: 'beef' };
  const { items } = kitchenTraining([
    { ...aioli, diets: { pork: 'free', alcohol: 'free' } },
    plate('lunch', { ...twin, diets: { pork: 'free', alcohol: 'free', vegan: 'removable' } }),
    plate('dinner', { ...twin, parts: ['Aioli'], diets: { pork: 'free' }, photo: 'burger.jpg' }),
  ]);
  expect(items).toMatchObject([{ held: [{ name: 'Aioli' }], photo: 'burger.jpg' }]);
  expect(items[0].diets).toEqual({ pork: 'free', vegan: 'contains', vegetarian: 'contains' });
});

test.each([
  [
    'Paste',
    [
      recipe('Paste', { ingredients: 'shrimp', allergens: {} }),
      plate('Curry', { parts: ['Paste'] }),
    ],
  ],
  ['Curry', [plate('Curry', { ingredients: 'shrimp', allergens: {} })]],
])(
  'when new words withdraw every promise of the %s, the one they suggest is asked',
  (name, things) => {
    const changed = ['milk', 'crustaceans', 'lupin', 'celery'];
    const { facts, items } = kitchenTraining(things);
    const fact = facts.find(({ key }) => key === `${name}:allergens`);
    for (const seed of [1, 2, 3, 4, 5]) {
      const { prompt } = questionFor(fact, items, {
        level: 0,
        random: seededRandom(seed),
        changed,
      });
      expect(prompt.allergen).toBe('crustaceans');
    }
  },
);
