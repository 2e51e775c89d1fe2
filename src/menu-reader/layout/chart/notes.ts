// What a chart says of all its dishes, as in "All products may contain traces of nuts".
import { anyOf, fold } from '../../../domain/menu/fold.ts';
import { warnsOfCrossContact } from '../../fields/cross-contact.ts';
import { ABOUT_ALLERGENS } from '../../formats/pdf/pdf-drawings.ts';
import { allergensIn } from './wording.ts';

const OF_ALL = anyOf(
  'all|any|some|every(?:thing)?|our|we|please|information|kitchens?|tod[oa]s|algun[oa]s|nuestr[oa]s?|cocina|tous|toutes|nos|notre',
);
const HOLDS = anyOf(
  'contains?|contienen?|contiennent|present|handled?|use[ds]?|(?:cooked|fried) in|guarantee',
);

const FREE_FROM = anyOf('free from|free of|suitable for|safe for|libres? de|apt[oa]s? para');
const MAX_TITLE_WORDS = 10;

/** As in "Our free-from guide", over columns that are headed only "Milk" and "Eggs". */
export function isFreeFromTitle(text: string): boolean {
  const words = fold(text);
  const isShort = words.split(' ').length <= MAX_TITLE_WORDS;
  return isShort && FREE_FROM.test(words) && !/\b(?:not?|cannot|veg\w+)\b/.test(words);
}

/** Whether words speak of the kitchen or of many dishes, and so explain no mark. */
export const isOfAll = (text: string) => OF_ALL.test(fold(text));

export function isAllergenWarning(text: string): boolean {
  const namesOne = allergensIn(text).length > 0;
  if (warnsOfCrossContact(text)) return namesOne || isOfAll(text);
  return (namesOne || ABOUT_ALLERGENS.test(text)) && isOfAll(text) && HOLDS.test(fold(text));
}
