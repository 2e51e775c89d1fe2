import { nameKey } from '../../menu/fold.ts';
import { otherNamesOf } from '../wine-names.ts';
import { GRAPES } from './grape-names.ts';
import { PLACES_IN } from './place-names.ts';
import { SHORT_FORMS } from './trade-words.ts';

/** A grape or a place, whether or not it is on the menu. */
export interface RealThing {
  is: 'grape' | 'place';
  /** Each name as its words. */
  names: string[][];
  /** The key of the place that it lies in. */
  within?: string;
}

const LONGEST_NAME = 5;

/** With "U.S.A." as one word, and "St" as "saint". */
export function fullWordsOf(text: string): string[] {
  return nameKey(text.replace(/\b([dl])['’](?=\p{L})/giu, '$1 '))
    .replace(/(?<=\b[a-z]) (?=[a-z]\b)/g, '')
    .split(' ')
    .flatMap((word) => (SHORT_FORMS.get(word) ?? word) || []);
}

export const keyOf = (words: string[]) => words.join('');

const entriesOf = (list: string) => list.split(',').map((entry) => entry.split('|'));

/** `otherNamesOf` answers for any text that holds a grape, but Grenache Blanc is not Garnacha. */
export function exactOtherNamesOf(grape: string): string[] {
  const names = otherNamesOf(grape);
  return names.includes(nameKey(grape)) ? names : [];
}

export const REAL_THINGS: RealThing[] = [
  ...entriesOf(GRAPES).map((names): RealThing => ({
    is: 'grape',
    names: [...names, ...names.flatMap(exactOtherNamesOf)].map(fullWordsOf),
  })),
  ...Object.entries(PLACES_IN).flatMap(([outer, list]) =>
    entriesOf(list).map((names): RealThing => ({
      is: 'place',
      names: names.map(fullWordsOf),
      within: keyOf(fullWordsOf(outer)),
    })),
  ),
];

const BY_NAME = Map.groupBy(
  REAL_THINGS.flatMap((thing) => thing.names.map((name) => ({ key: keyOf(name), thing }))),
  ({ key }) => key,
);

export const REAL_KEYS = [...BY_NAME.keys()];

export const thingsNamed = (words: string[]) =>
  BY_NAME.get(keyOf(words))?.map(({ thing }) => thing) ?? [];

/** A text's words, one to a phrase, but for a real name's: "South Australia" is never cut in two. */
export function phrasesOf(text: string): string[][] {
  return text.split(/[,;/()]/).flatMap((part) => {
    const words = fullWordsOf(part);
    const phrases: string[][] = [];
    while (words.length > 0) {
      let length = Math.min(LONGEST_NAME, words.length);
      while (length > 1 && thingsNamed(words.slice(0, length)).length === 0) length--;
      phrases.push(words.splice(0, length));
    }
    return phrases;
  });
}

export const thingsIn = (text: string) => phrasesOf(text).flatMap(thingsNamed);

export function placesAround({ within }: RealThing): RealThing[] {
  return thingsNamed([within ?? ''])
    .filter(({ is, names: [first = []] }) => is === 'place' && keyOf(first) === within)
    .flatMap((outer) => [outer, ...placesAround(outer)]);
}

export const liesIn = (inner: RealThing, outers: RealThing[]) =>
  placesAround(inner).some((place) => outers.includes(place));

/** Without the places that are only around another of them. */
export const innermost = (things: RealThing[]) =>
  things.filter((thing) => !things.some((other) => liesIn(other, [thing])));

/** The places inside a region that a wine's name states, and those between the two. */
export function placesStated(name: string, region: string): string[] {
  const regions = innermost(thingsIn(region));
  return thingsIn(name)
    .flatMap((place) => [place, ...placesAround(place)])
    .filter((place) => liesIn(place, regions))
    .map(({ names: [first = []] }) => first.join(' '));
}

/** Whether two texts name one grape or place, or one a place that lies in the other's. */
export function areRelated(a: string, b: string): boolean {
  const [ours, theirs] = [innermost(thingsIn(a)), innermost(thingsIn(b))];
  return (
    ours.some((thing) => theirs.includes(thing) || liesIn(thing, theirs)) ||
    theirs.some((thing) => liesIn(thing, ours))
  );
}
