import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fold } from '../../src/domain/menu/fold.ts';
import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { seededRandom } from '../../src/domain/random.ts';
import { GRAPES } from '../../src/domain/reference/grapes.ts';
import { REGIONS } from '../../src/domain/reference/regions.ts';
import { TERMS } from '../../src/domain/reference/terms.ts';
import { questionFor } from '../../src/domain/training/questions/question-for.ts';
import { isRightTyped } from '../../src/domain/training/questions/typed-answer.ts';
import { promptText } from '../../src/trainer/words/prompts.ts';
import {
  entryNote,
  grapeNote,
  regionNote,
  termNote,
} from '../../src/trainer/words/reference/notes.ts';
import { answerText, quoteText, replyText } from '../../src/trainer/words/replies.ts';
import { sizeLabel } from '../../src/trainer/words/sizes.ts';
import { speaking } from '../support/languages.ts';
import { FIRST_DAY, trainingOf } from '../support/study.ts';
import { equipment, onlyWith, plate, recipe, workedOut } from '../support/taught-kitchen.ts';

/** Every question of a menu, in each way that it can be asked. */
function questionsOf(menu, components = []) {
  const training = trainingOf(menu, FIRST_DAY, null, components);
  const random = seededRandom(16);
  const ways = [0, 0, 0, 1, 1, 1, 2, 2, 2].map((level) => ({ level }));
  return ['server', 'bartender'].flatMap((track) =>
    training
      .factsFor(track)
      .flatMap((fact) =>
        [...ways, { level: 1, isSpoken: true }].map((way) =>
          questionFor(fact, training.items, { ...way, track, random }),
        ),
      ),
  );
}

const optionsOf = ({ options = [] }) => options.map(({ reply }) => replyText(reply));

describe('every kind of question', () => {
  const wine = (name, details) => plate(name, { kind: 'wine', section: 'Wine', ...details });
  const { dishes, components } = workedOut([
    recipe('Mayonnaise', { allergens: onlyWith({ eggs: 'contains', mustard: 'contains' }) }),
    equipment('Fryer', { allergens: onlyWith({ wheat: 'contains', fish: 'contains' }) }),
    plate('Croquettes', { parts: ['Mayonnaise', 'Fryer'], glassPrice: 8, bottlePrice: 14 }),
    plate('Chowder', {
      description: 'Smoky, thick and peppery',
      photo: 'chowder.jpg',
      allergens: { milk: 'removable', celery: 'contains' },
      diets: { pork: 'removable' },
      leaveOut: 'sour cream',
      sizes: [{ label: 'Cup', price: 7 }],
      additions: [{ label: 'Bacon', price: 2 }],
      formerWording: [
        { field: 'name', text: 'Bisque', since: 0, until: 1 },
        { field: 'leaveOut', text: 'croutons', since: 0, until: 1 },
      ],
    }),
    plate('Lamb Chops', { pairings: ['Mint tea'] }),
    plate('Oysters', { price: 18 }),
    plate('Brisket', { price: 30 }),
    wine('Quinta Alta', { grapes: 'Syrah, Grenache', country: 'Portugal', producer: 'Sousa' }),
    ...['Malbec', 'Nebbiolo', 'Albariño', 'Assyrtiko'].map((grapes, index) =>
      wine(`Cuvée ${index}`, {
        grapes,
        description: `Vivid, long and savory, cask ${index}`,
        vintage: '2020',
        bottlePrice: 50,
      }),
    ),
    plate('Daiquiri', {
      kind: 'drink',
      ingredients: '2 oz rum, 1 oz lime, 0.75 oz syrup',
      glassware: 'Coupe',
      garnish: 'Wheel',
      method: 'Shake',
    }),
    plate('Manhattan', { kind: 'drink', ingredients: '2 oz rye, 1 oz vermouth' }),
  ]);
  const menu = [...sampleMenu, ...dishes];
  const { items } = trainingOf(menu, FIRST_DAY, null, components);
  const item = items.find(({ name }) => name === 'Chowder');
  const questions = [
    ...questionsOf(menu, components),
    // A new server's course has none of these.
    ...['name', 'leaveOut', 'section'].map((topic) =>
      questionFor({ item, topic }, items, { level: 0, random: seededRandom(1) }),
    ),
  ];

  /** What the trainer itself says in a question, with a star for each of the menu's own names. */
  function sentencesOf(question) {
    const { item, other, entry, label, formerName } = question.prompt;
    const shown = label && sizeLabel(label);
    const names = [item.name, other?.name, entry && entryNote(entry).name, shown, formerName];
    const prompt = names
      .filter(Boolean)
      .flatMap((name) => [name, name.toLowerCase()])
      .reduce((text, name) => text.replace(name, '*'), promptText(question.prompt));
    const replies = (question.options ?? []).flatMap(({ reply }) =>
      ['text', 'item', 'leaveOut', 'entryLine'].includes(reply.is) ? [] : replyText(reply),
    );
    return [prompt, ...replies, ...(question.form === 'pick' ? [answerText(question)] : [])];
  }

  test('is among those tried', () => {
    const source = readFileSync('src/domain/training/questions/prompt.ts', 'utf8');
    const codes = (source.match(/^ {2}\| '.*|code: '[^;}]*/gm) ?? []).join().match(/[\w.]+(?=')/g);
    expect(new Set(questions.map(({ prompt }) => prompt.code))).toEqual(new Set(codes));
  });

  test('is whole Spanish, but for the menu’s own words', () => {
    const [english, spanish] = ['en', 'es'].map((language) =>
      speaking(language, () => questions.flatMap(sentencesOf)),
    );
    const inBoth = ['a', 'no', 'gluten', 'alcohol', 'menu'];
    for (const [text, original] of new Map(spanish.map((text, at) => [text, english[at]]))) {
      const [words, englishWords] = [text, original].map((one) => fold(one).match(/[a-z]+/g));
      const kept = words.filter((word) => englishWords.includes(word) && !inBoth.includes(word));
      expect(kept, text).toEqual([]);
      expect(text).not.toMatch(/[{}<>]|undefined| {2}| [.,?]/);
      expect(text.split('*').length, text).toBe(original.split('*').length);
      expect(text.split('¿').length, text).toBe(original.split('?').length);
    }
  });

  test('has options that Spanish still tells apart', () => {
    for (const question of questions) {
      const options = speaking('es', () => optionsOf(question));
      expect(new Set(options).size, options.join()).toBe(options.length);
    }
  });
});

test.each([
  ['contains', 'Contiene leche.', 'Leche: no es seguro.'],
  ['may_contain', 'Puede contener leche, así que no es seguro.', 'Leche: no es seguro.'],
  [
    'removable',
    'Lleva leche, pero en cocina pueden quitar ese ingrediente.',
    'Leche: se puede quitar.',
  ],
  [
    'unknown',
    'No hay nada confirmado. Voy a preguntar en cocina.',
    'Leche: hay que preguntar en cocina.',
  ],
  ['free', 'Está confirmado que no contiene leche.', 'Leche: no contiene, está confirmado.'],
])('%s keeps its force in Spanish', (status, toGuest, toTable) => {
  const guest = { allergen: 'milk', status };
  const replies = [
    { is: 'advice', ...guest },
    { is: 'tableAdvice', guests: [guest] },
  ];
  expect(speaking('es', () => replies.map(replyText))).toEqual([toGuest, toTable]);
});

/** The hardest question on a topic of a menu's only item. */
function askedOf(details, topic) {
  const { items } = trainingOf([plate('Casa', details)], FIRST_DAY);
  return questionFor({ item: items[0], topic }, items, { level: 2, random: seededRandom(1) });
}

test('what to leave out, and what that used to be, both name their allergen in Spanish', () => {
  const formerWording = [{ field: 'leaveOut', text: 'Milk: feta', since: 0, until: 1 }];
  const details = { allergens: { milk: 'removable' }, leaveOut: 'Milk: ricotta', formerWording };
  expect(speaking('es', () => optionsOf(askedOf(details, 'leaveOut'))).sort()).toEqual([
    'Leche: feta',
    'Leche: ricotta',
    'Nada. Está bien tal como se sirve.',
  ]);
});

test.each([
  ['country', 'Turkey', 'Turquía', 'Túnez'],
  ['region', 'Sonoma Coast', 'Costa de Sonoma', 'Costa Central'],
  ['region', 'South Australia', 'Australia del Sur', 'Australia Occidental'],
  ['vintage', 'NV', 'sin añada', '2020'],
])('the %s %s may be typed as %s, and not as %s', (topic, value, ...typed) => {
  const { expected } = askedOf({ kind: 'wine', [topic]: value }, topic);
  expect(typed.map((answer) => isRightTyped(expected, answer))).toEqual([true, false]);
});

describe('a Spanish description', () => {
  const described = (name, description, descriptionEs = '') =>
    plate(name, { description, descriptionEs, translatedFrom: descriptionEs && description });
  const menu = [
    described(
      'Shrimp Tacos',
      'Shrimp with cabbage, avocado and smoky salsa',
      'Camarones con repollo, aguacate y salsa ahumada',
    ),
    described('Harvest Bowl', 'Quinoa, kale, pumpkin', 'Quinoa, col rizada, calabaza'),
    described('Sunday Roast', 'Beef, gravy, parsnips', 'Res, jugo espeso, chirivías'),
    described('Nightcap', 'Chocolate mousse, cherries', 'Mousse de chocolate, cerezas'),
    described('Garden Plate', 'Radishes, asparagus, peas'),
  ];
  const about = (name, code, items = menu) => {
    const found = questionsOf(items).filter(
      ({ prompt }) => prompt.item.name === name && prompt.code === code,
    );
    expect(found.length).toBeGreaterThan(0);
    return found;
  };
  const read = (language, questions, words) => [
    ...new Set(speaking(language, () => questions.flatMap(words))),
  ];

  test('is quoted with the name blanked in either language', () => {
    const questions = about('Shrimp Tacos', 'description.whichItem');
    expect(read('es', questions, quoteText)).toEqual([
      '____ con repollo, aguacate y salsa ahumada',
    ]);
    expect(read('en', questions, quoteText)).toEqual([
      '____ with cabbage, avocado and smoky salsa',
    ]);
  });

  test('is what a spoken answer is compared with, until the menu’s own changes', () => {
    const changed = menu.with(1, { ...menu[1], description: 'Quinoa, kale, walnuts' });
    const answers = (items) =>
      read('es', about('Harvest Bowl', 'description.say', items), answerText);
    expect(answers(menu)).toEqual(['Quinoa, col rizada, calabaza']);
    expect(answers(changed)).toEqual(['Quinoa, kale, walnuts']);
  });

  test('is in all of a question’s options or in none', () => {
    const [own, spanish] = ['description', 'descriptionEs'].map((key) =>
      menu.map((item) => item[key]),
    );
    const options = (name, items) => read('es', about(name, 'description.words', items), optionsOf);
    expect(spanish).toEqual(expect.arrayContaining(options('Harvest Bowl')));
    expect(own).toEqual(expect.arrayContaining(options('Garden Plate')));
    const alone = menu.map((item, index) => (index === 1 ? item : { ...item, descriptionEs: '' }));
    expect(own).toEqual(expect.arrayContaining(options('Harvest Bowl', alone)));
  });

  test('changes no fact', () => {
    const identities = (items) =>
      trainingOf(items, FIRST_DAY)
        .factsFor('server')
        .map(({ key, version }) => [key, version]);
    expect(identities(menu)).toEqual(
      identities(menu.map((item) => ({ ...item, descriptionEs: '', translatedFrom: '' }))),
    );
  });
});

test.each([
  ['grape', GRAPES, grapeNote],
  ['region', REGIONS, regionNote],
  ['term', TERMS, termNote],
])('every %s has a line and a respelling for a reader of Spanish', (_, ids, noteOf) => {
  const notes = speaking('es', () => ids.map(noteOf));
  for (const { name, saying, line } of notes) {
    expect(line).toMatch(/^\p{Lu}[^.]+\.$/u);
    expect(line.split(' ').length, line).toBeLessThanOrEqual(18);
    expect(` ${fold(line)} `).not.toContain(` ${fold(name)} `);
    // An h is silent in Spanish, and two e's or o's are two syllables.
    expect(saying).not.toMatch(/(?<![cs])h|ee|oo/i);
    expect(saying).toMatch(/^$|\p{Lu}/u);
    expect(saying).not.toBe(name);
  }
  const lines = [...notes, ...ids.map(noteOf)].map(({ line }) => line);
  expect(new Set(lines).size).toBe(2 * ids.length);
});

test('no term is said in Spanish to lack anything or to suit a diet', () => {
  const claim = /\b(?:libre|no|sin(?! cocer)|solo|segur[oa]|apt[oa]|vegan[oa]|vegetarian[oa])\b/;
  for (const term of TERMS)
    expect(fold(speaking('es', () => termNote(term).line))).not.toMatch(claim);
});
