// What a line of a list goes on to say after its price.
import type { Size } from '../../domain/menu/sizes.ts';
import { readDietList, type DietKey } from '../fields/diet-marks.ts';
import { isSizeLabel } from '../fields/size-words.ts';
import { readSizes } from '../fields/sizes.ts';
import { isRemark } from './headings.ts';
import { isAllergenNote } from './list-notes.ts';
import { additionsIn } from './price-lines.ts';

const MONEY = String.raw`\p{Sc} ?\d(?:[\d.,]{0,8}\d)?|\d[\d.,]{0,8} ?\p{Sc}|\d{1,3}[.,]\d\d`;
const NAME = String.raw`(?:\d{1,2}\S{0,3} )?\p{Lu}[^\p{Sc}]{1,80}?`;
const AFTER_MONEY = new RegExp(
  String.raw`^((?:${NAME} )?(?:${MONEY}))[.,;:]? (?:[-–—|] )?(.+)$`,
  'u',
);
const AFTER_NUMBER = new RegExp(String.raw`^(${NAME} \d{1,3}),? (?:[-–—|] )?(\D.*)$`, 'u');
const DESCRIBES = /^(?:[([].*[)\]]$|(?:served|per|with|con|servid[oa]s?|acompañad[oa]s?) )/i;
/** A sentence has these before an amount, and a name does not end in them. */
const LEADS_TO_AMOUNT =
  /(?:^| )(?:an?|the|for|of|at|to|is|are|and|or|with|only|just|extra|additional|over|under|save|spend|serves|feeds|aged|por|para|de|con|y|o|s[oó]lo) \S+(?: \p{Sc})?$/iu;
const MEASURE = /^(?:%|(?:[cm]?l|kg|g|lbs?|oz|abv|[ap]m)\b)/i;
const MARK = /[([][^()[\]]+[)\]]|\b(?:each|per person|\d+ ?k?cal)\b/g;

/** "Cod £12 served with chips" as "Cod £12" and its note. It is sure if the note starts as a dish's does. */
export function splitAfterPrice(text: string) {
  const money = AFTER_MONEY.exec(text);
  const [, head = '', note = ''] = money ?? AFTER_NUMBER.exec(text) ?? [];
  if (!/\p{L}{2}/u.test(note) || MEASURE.test(note)) return undefined;
  if (LEADS_TO_AMOUNT.test(head) || isRemark(head) || additionsIn(head).length > 0)
    return undefined;
  // As in "Tacos: served on corn tortillas, 3 per order".
  if (!money && /, \d+$/.test(head) && isRemark(head.replace(/^[^:]*: /, ''))) return undefined;
  const isSure = DESCRIBES.test(note) || isAllergenNote(note);
  return isSure || (money && /\p{L}/u.test(head)) ? { head, note, isSure } : undefined;
}

/** The words among the marks after a price, as in "(V) (contains peanuts)". */
export function wordsAmong(marks: string, key: DietKey): string {
  const isWords = (mark: string) =>
    /\p{L}{4}|\p{Ll}{3}/u.test(mark) &&
    !(
      readDietList(mark, key).unread.length === 0 &&
      readDietList(mark, key).said.every(([, is]) => is === 'free' || is === 'on_request')
    );
  return (marks.match(MARK) ?? []).filter(isWords).join(' ');
}

/** "Stew £12 (large £16)" as "Stew £12" and its other sizes. */
export function splitOtherSizesOff(text: string): { head: string; sizes: Size[] } | undefined {
  const [found = '', inside = ''] = /(?<=[\d\p{Sc}]) ?\(([^()]{3,80})\)$/u.exec(text) ?? [];
  if (!/\d/.test(inside)) return undefined;
  const { sizes, unread } = readSizes(inside);
  const areSizes =
    sizes.length > 0 &&
    unread.length === 0 &&
    sizes.every(({ label }) => isSizeLabel(label)) &&
    // "(6 pieces)" is a count.
    !/^\d+ \D+$/.test(inside);
  return areSizes ? { head: text.slice(0, -found.length), sizes } : undefined;
}
