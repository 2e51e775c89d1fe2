import { nameKey } from '../../menu/fold.ts';
import { isFiller, isPartOf, type Answer } from './part-of-name.ts';
import type { Expected } from './question.ts';
import {
  fullWordsOf,
  innermost,
  keyOf,
  phrasesOf,
  placesAround,
  thingsIn,
  thingsNamed,
  type RealThing,
} from './real-names.ts';
import { isSpellingOf } from './spelling.ts';
import { PLACE_LABELS } from './trade-words.ts';

type Words = Extract<Expected, { is: 'words' }>;

/** No answer is this long, and the work grows with the square of the length. */
const MOST_PHRASES = 24;

const namesOf = (things: RealThing[]) => things.flatMap(({ names }) => names);

const plainWordsOf = (text: string) => nameKey(text).replace(/^the /, '').split(' ');

function answerOf(text: string): Answer {
  const phrases = phrasesOf(text).filter((phrase) => !phrase.every(isFiller));
  const named = phrases.map(thingsNamed);
  // A Tuscany Salad is no Toscana Salad, so a name must be all that the answer says.
  const things = named.some(({ length }) => length === 0) ? [] : named.flat();
  return {
    words: fullWordsOf(text),
    phrases,
    things: named.length > 1 ? innermost(things) : things,
  };
}

/** Right when some of what is typed gives the answer, and all the rest of it is true. */
export function isRightWords({ accepted, rivals, alsoTrue = [] }: Words, typed: string): boolean {
  const phrases = phrasesOf(typed);
  if (phrases.length === 0) return false;
  const answers = accepted.map(answerOf);
  const things = answers.flatMap((answer) => answer.things);
  const rightNames = [...answers.map(({ words }) => words), ...namesOf(things)];
  const stated = [...accepted, ...alsoTrue].flatMap(thingsIn);
  const trueNames = [
    ...alsoTrue.flatMap((text) => [fullWordsOf(text), ...phrasesOf(text)]),
    ...accepted.flatMap(phrasesOf),
    ...namesOf([...stated, ...stated.flatMap(placesAround)]),
    ...[...PLACE_LABELS].map((label) => [label]),
  ];

  const trueKeys = new Set([...rightNames, ...accepted.map(plainWordsOf)].map(keyOf));
  const others = rivals.filter((rival) => !trueKeys.has(keyOf(fullWordsOf(rival))));
  const rivalKeys = others.flatMap((rival) => [fullWordsOf(rival), plainWordsOf(rival)].map(keyOf));
  const context = { trueKeys, rivalKeys, rivals: others.map(fullWordsOf) };

  const whole = plainWordsOf(typed);
  if (accepted.some((text) => isSpellingOf(whole, plainWordsOf(text), context))) return true;
  const isRival = things.length === 0 && rivalKeys.includes(keyOf(whole));
  if (isRival || phrases.length > MOST_PHRASES) return false;

  return canBeCut(
    phrases,
    (words) =>
      rightNames.some((name) => isSpellingOf(words, name, context)) ||
      answers.some((answer) => isPartOf(words, answer, context)),
    (words) =>
      words.every(isFiller) || trueNames.some((name) => isSpellingOf(words, name, context)),
  );
}

type Test = (words: string[]) => boolean;

/** Whether the phrases fall into runs that are each the answer or true, and one is the answer. */
function canBeCut(phrases: string[][], isAnswer: Test, isTrue: Test): boolean {
  // By where a run may start: whether the answer has been given before it.
  const isAnswered = new Map([[0, false]]);
  for (let start = 0; start < phrases.length; start++) {
    if (!isAnswered.has(start)) continue;
    for (let end = start + 1; end <= phrases.length; end++) {
      const words = phrases.slice(start, end).flat();
      if (isAnswer(words)) isAnswered.set(end, true);
      else if (isTrue(words))
        isAnswered.set(end, Boolean(isAnswered.get(start) || isAnswered.get(end)));
    }
  }
  return isAnswered.get(phrases.length) ?? false;
}
