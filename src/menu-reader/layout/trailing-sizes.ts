import type { Size } from '../../domain/menu/sizes.ts';
import { sizesInPrice } from '../fields/prices.ts';
import { isSizeLabel, isSizeOnItsOwn } from '../fields/size-words.ts';

/** No run of sizes is longer, and it keeps the search short. */
const TAIL = 160;
const WORD_START = /(?<![^\s.…:]|\d\.)[\p{L}\p{N}\p{Sc}(]/gu;
const BARE_AMOUNTS =
  /^\(?[\d.,\p{Sc}]+(?: ?\p{Sc})?(?: ?[/|] ?[\d.,\p{Sc}]+(?: ?\p{Sc})?){2,}\)?$/u;
const SPACED_AMOUNTS = /^\p{Sc}?\d(?:[^\p{L}/|]|\b(?:or|o|to)\b)+$/iu;
/** In `Mug 5 / Crock 8`, one size that we know vouches for the other. */
const WORDS_AND_AMOUNTS = /^(?:\p{L}{1,12}:? [\d.,\p{Sc}]{1,10}(?: ?\p{Sc})?(?: ?[/|] ?|$)){2,6}$/u;

/** "Pick" counts only where it starts a clause, since "Chef's Pick" is a dish. */
const BEFORE_COUNT =
  /(?:\b(?:lot|bin|no\.?|nr\.?|n°|cuv[ée]e|of|for|choose|any|serves|feeds)|(?:^|[:,(] ?)pick)$/i;

/** A number after these words is part of the name. */
export const isNumbered = (words: string) => BEFORE_COUNT.test(words.slice(-10));

/** The sizes that end a line, as in `Chowder Cup 7 / Bowl 11`. Only words for sizes are taken off a name. */
export function trailingSizes(text: string): { rest: string; sizes: Size[] } | undefined {
  const from = Math.max(0, text.length - TAIL);
  if (!/\d[^\d.,]+\d|\d, /.test(text.slice(from))) return undefined;
  const alone = WORDS_AND_AMOUNTS.test(text) ? sizesInPrice(text) : [];
  if (alone.some(({ label }) => isSizeOnItsOwn(label))) return { rest: '', sizes: alone };

  for (const { index } of text.slice(from).matchAll(WORD_START)) {
    const tail = text.slice(from + index);
    const [firstWord = ''] = tail.split(/[\s/:]/, 1);
    if (!/\d/.test(firstWord) && !isSizeLabel(firstWord) && !/^extra$/i.test(firstWord)) continue;
    const sizes = sizesInPrice(tail);
    const areSizes =
      BARE_AMOUNTS.test(tail) ||
      (SPACED_AMOUNTS.test(tail) && !isNumbered(text.slice(0, from + index).trim())) ||
      sizes.every(({ label }) => isSizeLabel(label));
    if (sizes.length > 1 && areSizes) return { rest: text.slice(0, from + index), sizes };
  }
  return undefined;
}
