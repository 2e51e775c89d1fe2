import { keyOf, liesIn, REAL_THINGS, thingsNamed, type RealThing } from './real-names.ts';
import { isFormOf, isSpellingOf, type Context } from './spelling.ts';
import { ESTATE_WORDS, GENERIC_WORDS, JOINING_WORDS, PLACE_LABELS } from './trade-words.ts';

/** Parts that fit several names, but by custom mean one. */
const CUSTOMARY = new Map([['cabernet', 'cabernetsauvignon']]);

const SHORTEST_PART = 4;

export const isFiller = (word: string) =>
  JOINING_WORDS.has(word) || PLACE_LABELS.has(word) || ESTATE_WORDS.has(word);

export interface Answer {
  words: string[];
  phrases: string[][];
  /** What it names, where that is all it says. */
  things: RealThing[];
}

/** "Mondavi" will do for Robert Mondavi, in any order and with other right words, if it fits nobody else. */
export function isPartOf(
  typed: string[],
  answer: Answer,
  context: Context & { rivals: string[][] },
): boolean {
  const own = answer.words.filter((word) => !isFiller(word));
  const part = typed
    .filter((word) => !isFiller(word))
    .map((word) => own.find((one) => isFormOf(word, one) || isSpellingOf([word], [one], context)));
  if (part.length === 0 || !part.every((word) => word !== undefined)) return false;
  const isAnotherName = thingsNamed(typed).length > 0 && keyOf(typed) !== keyOf(part);
  const holdsPart = (name: string[]) =>
    part.every((word) => name.some((one) => isFormOf(word, one)));
  if (isAnotherName || context.rivals.some(holdsPart)) return false;

  const isWhole = own.every((word) => part.includes(word));
  if (isWhole && answer.things.length === 0) return true;
  if (!part.some((word) => word.length >= SHORTEST_PART && !GENERIC_WORDS.has(word))) return false;
  const realName = answer.phrases.find((name) => thingsNamed(name).length > 0 && holdsPart(name));
  // Of "Napa Valley, California", California is true and no answer.
  const isAround = (name: string[]) =>
    thingsNamed(name).some(
      (thing) =>
        !answer.things.includes(thing) && answer.things.some((inner) => liesIn(inner, [thing])),
    );
  if (realName) return !isAround(realName) && meansOnly(part, realName);
  return thingsNamed(part).length > 0 || thingsHolding(part).length < 2;
}

const thingsHolding = (part: string[]) =>
  REAL_THINGS.filter(({ names }) =>
    names.some((name) => part.every((word) => name.includes(word))),
  );

/** Whether a part of a grape's or a place's name fits no other, but for places inside it. */
function meansOnly(part: string[], name: string[]): boolean {
  if (keyOf(part) === keyOf(name) || CUSTOMARY.get(keyOf(part)) === keyOf(name)) return true;
  const things = thingsNamed(name);
  return thingsHolding(part).every((thing) => things.includes(thing) || liesIn(thing, things));
}
