import { expect, test } from 'vitest';
import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { seededRandom } from '../../src/domain/random.ts';
import { courseOf } from '../../src/domain/training/course.ts';
import { wrongPicks } from '../../src/domain/training/questions/missed-allergens.ts';
import { isRightChoice, textReply } from '../../src/domain/training/questions/question.ts';
import { isRightTyped } from '../../src/domain/training/questions/typed-answer.ts';
import { dish } from '../support/company.ts';
import { questionInEnglish } from '../support/questions.ts';
import { FIRST_DAY } from '../support/study.ts';

test('every item of a menu of three names alone still has something to ask', () => {
  const { facts, items } = courseOf(
    ['Soup', 'Stew', 'Pie'].map((name, index) => dish({ name, price: 5 + index })),
    FIRST_DAY,
  );
  const asked = facts
    .filter(({ isRedundant }) => !isRedundant)
    .map((fact) => questionInEnglish(fact, items, { level: 0, random: seededRandom(1) }));
  expect(asked.map(({ prompt }) => prompt)).toEqual([
    expect.stringMatching(/asks for (Soup|Stew|Pie)/),
    'What does Soup cost?',
    'What does Stew cost?',
    'What does Pie cost?',
  ]);
  expect(asked[0].options.find(({ isRight }) => isRight).text).toContain('ask the kitchen');
});

test('questions move from recognising to recalling', () => {
  const { facts, items } = courseOf(sampleMenu, FIRST_DAY);
  const fact = facts.find(({ key }) => key === 'Champagne Brut:grapes');
  expect(
    [0, 1, 2].map(
      (level) => questionInEnglish(fact, items, { level, random: seededRandom(1) }).form,
    ),
  ).toEqual(['one', 'all', 'type']);
  expect(facts.map(({ key }) => key)).not.toContain('Champagne Brut:region');
});

test('a clue that says little but how an item is served is not used to pick it out', () => {
  const drinks = Object.entries({
    'Iced Mocha': 'Mocha served over ice.',
    'Iced Latte': 'Espresso with cold milk poured over ice.',
    'Cold Brew': 'Steeped overnight for a smooth, rich taste.',
  }).map(([name, description]) => dish({ kind: 'drink', name, description }));
  const { facts, items } = courseOf(drinks, FIRST_DAY);
  const quoted = facts
    .filter(({ topic }) => topic === 'description')
    .map((fact) =>
      [1, 2, 3, 4, 5, 6].some((seed) =>
        [0, 1].some(
          (level) => questionInEnglish(fact, items, { level, random: seededRandom(seed) }).quote,
        ),
      ),
    );
  expect(quoted).toEqual([false, true, true]);
});

test('a description that many items share is not taught', () => {
  const menu = ['Cola', 'Tonic', 'Cider', 'Kombucha'].map((name) =>
    dish({ name, description: 'To-Go Beverage' }),
  );
  const topicsOf = (items) => courseOf(items, FIRST_DAY).facts.map(({ topic }) => topic);
  expect(topicsOf(menu)).not.toContain('description');
  expect(topicsOf(menu.slice(1))).toContain('description');
});

test('a changed allergen is the one that is asked', () => {
  const { facts, items } = courseOf(sampleMenu, FIRST_DAY);
  const fact = facts.find(({ key }) => key === 'Beet Salad:allergens');
  expect(
    questionInEnglish(fact, items, {
      level: 0,
      random: seededRandom(1),
      changed: ['soy', 'mustard'],
    }).prompt,
  ).toContain('allergic to mustard');
});

test.each([
  ['nero d’avola', "Nero d'Avola", true],
  ['gewurztraminer', 'Gewürztraminer', true],
  ['chardonay', 'Chardonnay', true],
  ['Merlto', 'Merlot', true],
  ['Cabernet', 'Cabernet Sauvignon', true],
  ['Napa, California', 'Napa Valley, California', true],
  ['mondavi', 'Robert Mondavi Winery', true],
  ['Pinot', 'Pinot Noir', false],
  ['2018', '2019', false],
  ['Pinot Gris', 'Pinot Noir', false],
  ['Marsanne', 'Roussanne', false],
  ['Barbera', 'Barbara', false],
])('typing %s for %s is %s', (typed, answer, isRight) => {
  expect(
    isRightTyped({ is: 'words', accepted: [answer], rivals: ['Barbera', 'Pinot Gris'] }, typed),
  ).toBe(isRight);
});

test('choosing all means all, and no more', () => {
  const options = ['a', 'b', 'c'].map((text) => ({
    reply: textReply(text),
    isRight: text !== 'c',
  }));
  const [a, b, c] = options;
  expect([[a], [b, a], [a, b, c]].map((chosen) => isRightChoice(options, chosen))).toEqual([
    false,
    true,
    false,
  ]);
});

test('an allergen that a name only hints at is asked, and the second day asks for all of them', () => {
  const caesar = dish({
    name: 'Caesar Salad',
    allergens: { fish: 'contains', eggs: 'contains', gluten: 'removable' },
  });
  const { facts, items } = courseOf([caesar], FIRST_DAY);
  const ask = (options) =>
    questionInEnglish(facts[0], items, { random: seededRandom(1), ...options });
  expect(ask({ level: 0, changed: ['fish'] }).prompt).toContain('allergic to fish');
  const picks = [
    ['eggs', 'fish', 'wheat'],
    ['fish', 'eggs', 'gluten'],
    ['fish', 'eggs'],
    ['fish', 'eggs', 'gluten', 'soy'],
  ];
  expect(picks.map((picked) => wrongPicks(ask({ level: 1 }), picked))).toEqual([
    [],
    [],
    ['gluten'],
    ['soy'],
  ]);
});

test('no wrong ingredient is another name for a right one, or hides an allergen that may be there', () => {
  const menu = [
    dish({ name: 'Curry', ingredients: 'prawns, coriander' }),
    dish({ name: 'Tacos', ingredients: 'shrimp, cilantro, cheese, radish' }),
  ];
  const { facts, items } = courseOf(menu, FIRST_DAY);
  const { options } = questionInEnglish(
    facts.find(({ topic }) => topic === 'ingredients'),
    items,
    { level: 0, random: seededRandom(1) },
  );
  expect(options.filter(({ isRight }) => !isRight)).toEqual([{ text: 'radish', isRight: false }]);
});
