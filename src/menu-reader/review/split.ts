import type { ImportedItem } from '../reading.ts';
import { itemFromWords, phraseOf, wordsIn } from './item-from-words.ts';
import { isPriced, pricingOf } from './pricing.ts';
import { withoutBlanks } from './row.ts';

/** Its name, then its description. A split is at one of these. */
export const wordsOfItem = ({ name, description = '' }: ImportedItem) => [
  ...wordsIn(name),
  ...wordsIn(description),
];

/**
 * Two items, the second of which begins at that word. Nothing tells whose a mark was, so both keep
 * every warning, and neither keeps a claim.
 */
export function split(whole: ImportedItem, at: number): [ImportedItem, ImportedItem] | undefined {
  const [name, notes] = [wordsIn(whole.name), wordsIn(whole.description ?? '')];
  if (at < 1 || at >= name.length + notes.length) return undefined;
  const [first, second] =
    at < name.length
      ? splitName(whole, name.slice(0, at), name.slice(at))
      : splitNotes(whole, notes.slice(0, at - name.length), notes.slice(at - name.length));
  if (!first.name || !second.name) return undefined;

  const { section, kind, allergens, diets, onRequest, doubted, isUnsure, unsureOf } = whole;
  const shared = { section, kind, allergens, diets, onRequest, doubted, isUnsure, unsureOf };
  const unclaimed = { claimedFree: undefined, claimedDiets: undefined, own: undefined };
  return [withoutBlanks({ ...first, ...unclaimed }), withoutBlanks({ ...second, ...shared })];
}

type Halves = [ImportedItem, ImportedItem];

/** In "Soup 7 Salad" at 9, the price that was read is the salad's. In "Coke / Sprite" it is both's. */
function splitName(whole: ImportedItem, head: string[], tail: string[]): Halves {
  const [first, second] = [itemFromWords(head), itemFromWords(tail)];
  const description = [second.description, whole.description].filter(Boolean).join(' ');
  const own = isPriced(first) && isPriced(second) && isPriced(whole);
  const named = own
    ? { name: phraseOf(tail), description: whole.description }
    : { ...second, description };
  return [
    { ...whole, description: undefined, ...first, ...pricingOf(isPriced(first) ? first : whole) },
    { ...named, ...pricingOf(isPriced(second) && !own ? second : whole) },
  ];
}

function splitNotes(whole: ImportedItem, head: string[], tail: string[]): Halves {
  return [{ ...whole, description: phraseOf(head) }, itemFromWords(tail)];
}
