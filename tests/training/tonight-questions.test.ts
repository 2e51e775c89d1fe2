import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import '../../src/trainer/locales/english.ts';
import { statusOf } from '../../src/domain/menu/allergens.ts';
import { seededRandom } from '../../src/domain/random.ts';
import { briefedOn } from '../../src/domain/tonight/questions/briefed.ts';
import { lineUpQuestions, quickQuestions } from '../../src/domain/tonight/questions/questions.ts';
import { isOnAllergens, subjectOf } from '../../src/domain/tonight/questions/tonight-question.ts';
import { replyText } from '../../src/trainer/words/replies.ts';
import {
  tonightAnswerText,
  tonightPromptText,
  tonightReplyText,
} from '../../src/trainer/words/tonight-questions.ts';
import { someAllergens } from '../support/menu-arbitraries.ts';
import { briefing, menuWith, NAMES } from '../support/some-briefing.ts';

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

test('a special’s allergens come first, and an old copy asks nothing of them', async () => {
  await forAnyQuestions((questions, tonight, rule, seed) => {
    if (tonight.specials.length > 0 && tonight.soldOut.length === 0)
      expect([isOnAllergens(questions[0]), subjectOf(questions[0]).isSpecial]).toEqual([
        true,
        true,
      ]);
    expect(ask(rule, tonight, seed, true).filter(isOnAllergens)).toEqual([]);
  });
});

const SEEDS = [...Array(30).keys()];
const told = (questions) =>
  questions.map((one) => `${tonightPromptText(one)} ${tonightAnswerText(one)}`);
const out = { stock: 'out' };

test('any briefing has three questions, where the menu has enough to ask of', async () => {
  const menu = ['Soup', 'Pie', 'Tart'].map((name) => ({
    name,
    price: 9,
    allergens: { milk: 'contains' },
  }));
  await forAnyQuestions((_, tonight, rule, seed) => {
    const served = [
      ...tonight.served,
      ...briefing(menu).served.map((item) => ({ ...item, id: item.name })),
    ];
    const { length } = ask(rule, { ...tonight, served }, seed);
    expect(Math.min(length, 3)).toBe(tonight.isEmpty ? 0 : 3);
  });
});

test('each sold-out dish is asked about once, and a lone one is not the answer to all', () => {
  for (const seed of SEEDS) {
    const three = briefing(menuWith({ Oysters: out, Ribeye: out, Halibut: out }));
    const named = told(ask(quickQuestions, three, seed)).join();
    expect(named.match(/Oysters|Ribeye|Halibut/g).sort()).toEqual(['Halibut', 'Oysters', 'Ribeye']);

    const [which, order, third] = ask(quickQuestions, briefing(menuWith({ Oysters: out })), seed);
    expect([which, order].map(tonightAnswerText)).toEqual([
      'Oysters',
      'Of course. It’s on as usual.',
    ]);
    expect(which.options.map(({ reply }) => reply.item)).not.toContain(subjectOf(order));
    expect(subjectOf(third).name).not.toBe('Oysters');
  }
});

test('a full briefing is asked a special’s allergens, a shortage, and the allergy in its note', () => {
  const special = { isSpecial: true, allergens: { milk: 'contains' } };
  const tonight = briefing(
    menuWith({ Risotto: special, Halibut: special, Oysters: out, Tiramisu: { isPushed: true } }),
    'Patio shuts at 9. Party of 14 at 7:30, table 12 has a nut allergy.',
  );
  for (const seed of SEEDS) {
    const [first, ...others] = ask(quickQuestions, tonight, seed);
    expect(tonightPromptText(first)).toMatch(/allerg.*\(special\)|\(special\).*allerg/);
    expect(others.map(tonightAnswerText)).toEqual(['Oysters', '12']);
  }
});

test('a note alone is asked once, and a dish that it takes off is never said to be on', () => {
  const menu = menuWith({ Risotto: { allergens: { milk: 'contains' } } });
  const [gap, next] = ask(quickQuestions, briefing(menu, 'Big night. Birthday on table 12.'));
  expect(gap.prompt.quote).toBe('Birthday on table ____.');
  expect([isOnAllergens(next), subjectOf(next).name]).toEqual([true, 'Risotto']);

  const tonight = briefing(
    menuWith({ Oysters: out, Ribeye: { name: 'Aged Ribeye' } }),
    '86 ribeye',
  );
  for (const seed of SEEDS) {
    const offered = ask(quickQuestions, tonight, seed)
      .filter(({ about }) => about === 'briefing')
      .flatMap((one) => [
        tonightPromptText(one),
        ...one.options.map(({ reply }) => tonightReplyText(reply)),
      ]);
    expect(offered.join()).not.toContain('Aged');
  }
});

test.each([
  [{ name: 'Old Fashioned', kind: 'drink' }, []],
  [{ name: 'Sour', kind: 'drink', ingredients: 'Rum, lemon, egg white' }, ['eggs']],
  [{ name: 'Branzino', allergens: { fish: 'contains' } }, ['fish']],
  [{ name: 'Beets', allergens: { milk: 'contains' } }, ['milk']],
])('%j is asked only of %j', (item, allergens) => {
  const tonight = briefing([{ ...item, isPushed: true }]);
  const asked = SEEDS.flatMap((seed) =>
    [quickQuestions, lineUpQuestions].flatMap((rule) => ask(rule, tonight, seed)),
  )
    .filter(isOnAllergens)
    .flatMap(({ question: { prompt } }) => prompt.allergens ?? prompt.allergen ?? []);
  expect([...new Set(asked)]).toEqual(allergens);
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
  const milk = { allergens: { milk: 'contains' } };
  const menu = menuWith({ Risotto: milk, Tiramisu: milk, Halibut: milk });
  const [, next] = ask(quickQuestions, briefing(menu, 'The RISOTTO has a new garnish'));
  expect([isOnAllergens(next), subjectOf(next).name]).toEqual([true, 'Risotto']);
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
  const said = told(ask(lineUpQuestions, tonight));
  expect(said).toEqual(
    expect.arrayContaining([
      'Which allergens is Ribeye (special) marked for? Contains milk.',
      'Which allergens is Risotto (special) marked for? Contains milk.',
      'What is sold out tonight? Oysters and Halibut',
      'What are we pushing tonight? Tiramisu',
      'What does the manager’s note say? Smile.',
    ]),
  );
  expect(said.join()).not.toMatch(/of these|A guest orders|tonight’s specials/);
});
