// Each question is judged here from the generated menu alone, with none of the rules that made it.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALLERGENS } from '../../src/domain/menu/allergens.ts';
import { seededRandom } from '../../src/domain/random.ts';
import { courseOf } from '../../src/domain/training/course.ts';
import { wrongPicks } from '../../src/domain/training/questions/missed-allergens.ts';
import { isRightTyped } from '../../src/domain/training/questions/typed-answer.ts';
import { allergenLabel } from '../../src/trainer/words/allergens.ts';
import { itemLabel } from '../../src/trainer/words/labels.ts';
import { questionInEnglish } from '../support/questions.ts';
import { FIRST_DAY } from '../support/study.ts';
import { anyMenu, GRAPES, INGREDIENTS, INSIDE } from '../support/tricky-menus.ts';

const lower = (text) => text.toLowerCase();
const kin = (groups, a, b) => groups.some((group) => group.includes(a) && group.includes(b));
const ingredientsOf = (item) => item.ingredients.split(', ');
const pairs = (a, b) => a.pairings.some((name) => lower(name) === lower(b.name));
const REPLY_PATTERNS = {
  contains: /^It contains/,
  may_contain: /^It may contain/,
  removable: /can leave/,
  unknown: /ask the kitchen/,
  free: /confirmed free/,
};

const TABLE_ADVICE = {
  contains: 'not safe.',
  may_contain: 'not safe.',
  removable: 'can be left out.',
  unknown: 'ask the kitchen.',
  free: 'confirmed free.',
};
const allergenCalled = (label) => ALLERGENS.find((one) => allergenLabel(one) === label);

/** Whether an option is true of the item. Undefined where the menu does not say. */
function isTrue(text, { item, topic }, { prompt, quote }, menu) {
  const labelled = menu.find((other) => itemLabel(other) === text);
  switch (topic) {
    case 'allergens': {
      if (prompt.startsWith('Two guests'))
        return text.split('\n').every((line) => {
          const [label, advice] = line.split(': ');
          return TABLE_ADVICE[item.allergens[allergenCalled(label)] ?? 'unknown'] === advice;
        });
      const guest = ALLERGENS.find((one) =>
        prompt.includes(`allergic to ${lower(allergenLabel(one))} `),
      );
      if (guest) return REPLY_PATTERNS[item.allergens[guest] ?? 'unknown'].test(text);
      const its = item.allergens[allergenCalled(text)];
      const mayBe = prompt.includes('or may be') || undefined;
      return { contains: true, removable: true, may_contain: mayBe, free: false }[its];
    }
    case 'ingredients':
      return ingredientsOf(item).some((own) => kin(INGREDIENTS, own, text));
    case 'grapes':
      return item.grapes.split(' / ').some((own) => kin(GRAPES, own, text));
    case 'region':
      return (
        text === item.region ||
        INSIDE[item.region].includes(text) ||
        (INSIDE[text].includes(item.region) && undefined)
      );
    case 'style':
      return (
        text === item.style || (lower(text + item.style).match(/red/g)?.length === 2 && undefined)
      );
    case 'price':
      return (
        Number(text) ===
        item[
          /a glass of/.test(prompt)
            ? 'glassPrice'
            : /a bottle of/.test(prompt)
              ? 'bottlePrice'
              : 'price'
        ]
      );
    case 'description':
      if (prompt.startsWith('They like'))
        return labelled === item || (kin(GRAPES, labelled.grapes, item.grapes) && undefined);
      if (!quote) return text === item.description;
      return new RegExp(quote.replaceAll('____', '.*')).test(labelled.description);
    case 'pairings':
      if (!prompt.startsWith('A guest'))
        return (
          item.pairings.map(lower).includes(lower(text)) ||
          menu.some((other) => lower(other.name) === lower(text) && pairs(other, item))
        );
      return pairs(item, labelled) || pairs(labelled, item);
    default:
      return text === item[topic];
  }
}

async function forEveryQuestion(check) {
  const seen = new Set();
  await fc.assert(
    fc.property(anyMenu, fc.integer(), (menu, seed) => {
      const { facts, items } = courseOf(menu, FIRST_DAY);
      const random = seededRandom(seed);
      for (const fact of facts) {
        for (const level of [0, 1, 2]) {
          const question = questionInEnglish(fact, items, { level, random });
          seen.add(`${fact.topic} ${question.form}`);
          check(question, fact, items);
        }
      }
    }),
  );
  return seen;
}

test('every question has exactly the right answers that it claims', async () => {
  const seen = await forEveryQuestion((question, fact, menu) => {
    const { form, options, expected, prompt } = question;
    if (form === 'pick') {
      const marked = ALLERGENS.filter(
        (one) => !['unknown', 'free', undefined].includes(fact.item.allergens[one]),
      );
      const picking = (list) => wrongPicks(question, list).length === 0;
      expect([picking(marked), picking([]), picking([...marked, 'lupin'])]).toEqual([
        true,
        false,
        marked.includes('lupin'),
      ]);
    } else if (form === 'type') {
      const own =
        {
          description: fact.item.name,
          price: expected.amount,
          grapes: fact.item.grapes.split(' / ')[0],
        }[fact.topic] ?? fact.item[fact.topic];
      expect(isRightTyped(expected, own), prompt).toBe(true);
      if (fact.topic === 'price') expect(isTrue(own, fact, question, menu)).toBe(true);
      if (fact.topic === 'grapes')
        for (const grape of GRAPES.flat())
          expect(isRightTyped(expected, grape), grape).toBe(isTrue(grape, fact, question, menu));
      for (const wrong of ['', ' ', '?', 'zzz']) expect(isRightTyped(expected, wrong)).toBe(false);
    } else if (form === 'say') {
      expect(Object.values({ ...fact.item, pairings: fact.item.pairings.join('; ') })).toContain(
        question.answer,
      );
    } else {
      expect(options, prompt).toEqual(
        options.map(({ text }) => ({ text, isRight: isTrue(text, fact, question, menu) })),
      );
      const right = options.filter(({ isRight }) => isRight);
      expect(right.length).toBe(form === 'one' ? 1 : Math.max(1, right.length));
      expect(options.length).toBeGreaterThan(right.length);
      expect(new Set(options.map(({ text }) => lower(text))).size).toBe(options.length);
    }
  });
  for (const kind of [
    'allergens one',
    'allergens all',
    'allergens pick',
    'ingredients all',
    'grapes type',
    'region one',
    'pairings one',
    'description type',
    'price one',
    'tableLine say',
  ])
    expect(seen).toContain(kind);
});

function answersTo({ options, expected, required }) {
  if (options) return options.filter(({ isRight }) => isRight).map(({ text }) => text);
  if (required) return required.map(allergenLabel);
  return expected.accepted ?? [expected.amount];
}

test('no question gives its answer away', async () => {
  await forEveryQuestion(
    ({ form, prompt, quote = '', options, expected, required }, { item, topic }) => {
      if (form === 'say') return;
      if (prompt.startsWith('Two guests'))
        return expect(/Sesame.* to sesame/.test(prompt) && item.allergens.sesame).not.toBe(
          'contains',
        );
      if (prompt.startsWith('They like'))
        return expect(prompt).not.toContain(`like ${itemLabel(item)},`);
      if (prompt.includes('allergic to')) {
        const isGiven = /allergic to sesame .*Sesame|allergic to fish .*Halibut/i.test(prompt);
        return expect(isGiven && answersTo({ options })[0].startsWith('It contains')).toBe(false);
      }
      const answers = answersTo({ options, expected, required });
      const told = lower(topic === 'description' && quote ? quote : itemLabel(item)).split(
        /[\s,()]+/,
      );
      for (const answer of answers) {
        const aliases = [...INGREDIENTS, ...GRAPES].find((group) => group.includes(answer)) ?? [
          answer,
        ];
        for (const word of aliases.flatMap((alias) => lower(alias).split(' ')))
          expect(told, prompt).not.toContain(word);
      }
    },
  );
});
