import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import '../../src/trainer/locales/english.ts';
import { statusOf } from '../../src/domain/menu/allergens.ts';
import { blankItem } from '../../src/domain/menu/item.ts';
import { seededRandom } from '../../src/domain/random.ts';
import { briefedOn } from '../../src/domain/tonight/questions/briefed.ts';
import { lineUpQuestions, quickQuestions } from '../../src/domain/tonight/questions/questions.ts';
import { isOnAllergens, subjectOf } from '../../src/domain/tonight/questions/tonight-question.ts';
import { tonightAt } from '../../src/domain/tonight/tonight.ts';
import { whatChanged } from '../../src/domain/tonight/what-changed.ts';
import { replyText } from '../../src/trainer/words/replies.ts';
import {
  tonightAnswerText,
  tonightPromptText,
  tonightReplyText,
} from '../../src/trainer/words/tonight-questions.ts';
import { someAllergens } from '../support/menu-arbitraries.ts';

const DAY = '2027-03-12';
const RESTAURANT = { id: 'here' };
const NAMES = ['Oysters', 'Ribeye', 'Risotto', 'Halibut', 'Tiramisu', 'Gazpacho'];

/** Each row is an item, with `isSpecial`, `stock` and `isPushed` for what the manager did to it. */
function briefing(rows, note = '') {
  const items = rows.map((row, index) => ({
    ...blankItem(`item-${index}`, 'dish'),
    menuId: 'menu',
    restaurantId: 'here',
    version: 1,
    ...row,
  }));
  const marked = (stock) =>
    items
      .filter((item) => item.stock === stock)
      .map(({ id }) => ({ restaurantId: 'here', itemId: id, endsOn: DAY }));
  const workspace = {
    menus: [{ id: 'menu', name: 'Dinner', restaurantIds: ['here'], startsOn: null, endsOn: null }],
    components: [],
    items: items.filter(({ isSpecial }) => !isSpecial),
    specials: items.filter(({ isSpecial }) => isSpecial),
    soldOut: marked('out'),
    runningLow: marked('low'),
    briefings: [
      {
        restaurantId: 'here',
        day: DAY,
        note,
        pushedId: items.find(({ isPushed }) => isPushed)?.id,
      },
    ],
    readings: [],
  };
  return tonightAt(workspace, RESTAURANT, DAY);
}

const menuWith = (changes = {}) =>
  NAMES.map((name, index) => ({ name, section: 'Mains', price: 10 + index, ...changes[name] }));

const ask = (rule, tonight, seed = 1, isStale = false) =>
  rule(briefedOn(tonight), { random: seededRandom(seed), isStale });

const optionsOf = (asked) =>
  (asked.about === 'item' ? asked.question.options : asked.options) ?? [];

const anyBriefing = fc
  .tuple(
    fc.array(
      fc.record({
        name: fc.constantFrom(...NAMES),
        section: fc.constantFrom('Mains', 'Kids'),
        price: fc.constantFrom(null, 9, 12, 30),
        description: fc.constantFrom('', 'Slow and smoky'),
        allergens: someAllergens(),
        isSpecial: fc.boolean(),
        isPushed: fc.boolean(),
        stock: fc.constantFrom('in', 'in', 'in', 'out', 'low'),
      }),
      { maxLength: 10 },
    ),
    fc.constantFrom('', 'Smile.', 'Party of 12 at 7:30. Table 11 wants the ribeye.', '86 oysters'),
  )
  .map(([rows, note]) => briefing(rows, note));

const forAnyQuestions = (check) =>
  fc.assert(
    fc.property(
      anyBriefing,
      fc.nat(),
      fc.constantFrom(quickQuestions, lineUpQuestions),
      (tonight, seed, rule) => {
        check(ask(rule, tonight, seed), tonight, rule, seed);
      },
    ),
  );

test('a briefing has questions, each with an answer, and the same ones for the same seed', async () => {
  await forAnyQuestions((questions, tonight, rule, seed) => {
    expect(questions.length > 0).toBe(!tonight.isEmpty);
    expect(questions.length).toBeLessThanOrEqual(rule === quickQuestions ? 3 : 12);
    expect(questions.map(tonightAnswerText)).not.toContain('');
    expect(ask(rule, tonight, seed)).toEqual(questions);
  });
});

test('a choice has one right option, and no two that read the same', async () => {
  await forAnyQuestions((questions) => {
    for (const asked of questions.filter((one) => optionsOf(one).length > 0)) {
      const options = optionsOf(asked);
      const texts = options.map(({ reply }) =>
        (asked.about === 'item' ? replyText : tonightReplyText)(reply),
      );
      expect(options.filter(({ isRight }) => isRight)).toHaveLength(1);
      expect(new Set(texts).size).toBe(options.length);
      expect(options.length).toBeGreaterThan(1);
    }
  });
});

test('the right option is true of the briefing, and no wrong one is under any listing of its name', async () => {
  await forAnyQuestions((questions, tonight) => {
    const lists = { ...tonight, pushed: tonight.pushed ? [tonight.pushed] : [] };
    const has = (list, { name }) => lists[list].some((item) => item.name === name);
    for (const { prompt, options } of questions.filter(({ about }) => about === 'briefing'))
      for (const { reply, isRight } of options) {
        if (reply.is === 'item') expect(has(prompt.list, reply.item)).toBe(isRight);
        if (reply.is === 'nothingSoldOut') expect(tonight.soldOut).toEqual([]);
        if (reply.is !== 'stock' || !isRight) continue;
        if (reply.stock !== 'on') expect(has(reply.stock, prompt.item)).toBe(true);
        else expect(has('soldOut', prompt.item) || has('runningLow', prompt.item)).toBe(false);
      }
  });
});

test('nothing is taught as free of an allergen unless a manager confirmed it', async () => {
  let taught = 0;
  await forAnyQuestions((questions, tonight) => {
    for (const asked of questions.filter(isOnAllergens)) {
      const listing = tonight.served.find(({ id }) => id === subjectOf(asked).id);
      const absent = optionsOf(asked).flatMap(({ reply, isRight }) => {
        if (reply.is === 'allergen') return isRight ? [] : reply.allergen;
        const advice = isRight ? (reply.guests ?? [reply]) : [];
        return advice.filter(({ status }) => status === 'free').map(({ allergen }) => allergen);
      });
      for (const allergen of absent) expect(statusOf(listing, allergen)).toBe('free');
      taught += absent.length;
    }
  });
  expect(taught).toBeGreaterThan(10);
});

test('allergens come first, and an old copy asks nothing of them', async () => {
  await forAnyQuestions((questions, tonight, rule, seed) => {
    const kinds = questions.map(isOnAllergens);
    expect(kinds).toEqual(kinds.toSorted((a, b) => b - a));
    if (tonight.specials.length > 0 && tonight.soldOut.length === 0) expect(kinds[0]).toBe(true);
    expect(ask(rule, tonight, seed, true).filter(isOnAllergens)).toEqual([]);
  });
});

test('one sold-out dish gives three questions, and "sold out" is not the answer to all', () => {
  const questions = ask(quickQuestions, briefing(menuWith({ Oysters: { stock: 'out' } })));
  expect(tonightPromptText(questions[0])).toBe('Which of these is sold out tonight?');
  expect(questions.map(tonightAnswerText).sort()).toEqual([
    'Of course. It’s on as usual.',
    'Oysters',
    'Sorry, it’s sold out.',
  ]);
});

test('a note alone is asked by its numbers and from memory', () => {
  const questions = ask(quickQuestions, briefing(menuWith(), 'Big night. Birthday on table 12.'));
  expect(questions[0].prompt.quote).toBe('Birthday on table ____.');
  expect(questions.map(tonightAnswerText)).toEqual([
    '12',
    'Big night. Birthday on table 12.',
    'Nothing is sold out.',
  ]);
});

test.each(['86 the bread', 'Corkage is 12.50', 'Closed on 3/14', 'Wagyu is A5', '12'])(
  '"%s" has no number to ask for',
  (note) => {
    expect(ask(quickQuestions, briefing([], note)).map(({ prompt }) => prompt.code)).toEqual([
      'note.say',
    ]);
  },
);

test('a dish that the note names is asked about', () => {
  const [first] = ask(quickQuestions, briefing(menuWith(), 'The RISOTTO has a new garnish'));
  expect([isOnAllergens(first), subjectOf(first).name]).toEqual([true, 'Risotto']);
});

test('line-up covers every special and list, and never asks "which of these"', () => {
  const special = { isSpecial: true, allergens: { milk: 'contains', soy: 'free' } };
  const tonight = briefing(
    menuWith({
      Ribeye: special,
      Risotto: special,
      Oysters: { stock: 'out' },
      Halibut: { stock: 'out' },
      Tiramisu: { isPushed: true },
    }),
    'Smile.',
  );
  const questions = ask(lineUpQuestions, tonight);
  const told = questions.map((one) => `${tonightPromptText(one)} ${tonightAnswerText(one)}`);
  expect(told).toEqual(
    expect.arrayContaining([
      'Which allergens is Ribeye marked for? Contains milk.',
      'Which allergens is Risotto marked for? Contains milk.',
      'What is sold out tonight? Oysters and Halibut',
      'What are we pushing tonight? Tiramisu',
      'What does the manager’s note say? Smile.',
    ]),
  );
  expect(told.join()).not.toContain('of these');
});

test('a change is told by name, and a special that was taken off is not back on', () => {
  const before = briefing(
    menuWith({
      Oysters: { stock: 'out' },
      Ribeye: { isSpecial: true },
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
  expect(whatChanged(before, after)).toEqual({
    added: ['Risotto'],
    edited: ['Ribeye'],
    ended: ['Gazpacho'],
    soldOut: ['Halibut'],
    backOn: ['Oysters'],
    runningLow: ['Tiramisu'],
    pushed: ['Tiramisu'],
    hasNewNote: true,
  });
});
