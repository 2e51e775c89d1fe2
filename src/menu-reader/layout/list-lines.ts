// An item of a pasted list may stand on several lines, and a line may hold an item and its additions.
import { cleanLine } from '../../domain/text.ts';
import type { Size } from '../../domain/menu/sizes.ts';
import { splitMarksOff } from '../fields/diet-marks.ts';
import { withoutMarkup } from '../fields/markup.ts';
import { isSizeOnItsOwn } from '../fields/size-words.ts';
import { readSizes } from '../fields/sizes.ts';
import type { Line } from '../formats/content.ts';
import { most } from '../most.ts';
import { isInCapitals, isRemark, looksLikeHeading, looksLikeName } from './headings.ts';
import type { ListKey } from './list-key.ts';
import { readListLine, type ListLine } from './list-line.ts';
import { isAllergenNote } from './list-notes.ts';
import { additionsIn } from './price-lines.ts';
import { withSharedPrices } from './shared-price.ts';

const INLINE_ADDITION = /(?<=[^\s(]) (?=\(?(?:add\b|añad|agreg|\+ ?\p{L}))/iu;
/** With no other size beside it, each of these is more often an item. */
const SOLD_ALONE = /\b(?:pie|slice|side|shot|pot|can|bowl|rack|tapa|ca[ñn]a|pint|mug|jug)$/i;
const PRICE_THEN_NOTE =
  /^((?:[-*•#]+ )?\**\p{Lu}[^\d:–—]{1,60}?)(?: [-–—]|:)? (\p{Sc}\d[\d.,]{0,8}|\d[\d.,]{0,8} ?\p{Sc}|\d{1,3}[.,]\d\d)( \([^()]{1,12}\))?(?: [-–—|] |(?<=\)) (?=\p{Ll}{3}))(\p{L}[^\d\p{Sc}]*)$/u;
const MAX_SIZES = 20;

export function listLines(source: Line[], key: ListKey): ListLine[] {
  const worded = source
    .map(({ line, text }) => ({ line, text: withPriceLast(cleanLine(withoutMarkup(text)), key) }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const lines = worded.flatMap(({ line, text }, index) => {
    const followsBlank = worded[index - 1]?.line !== line - 1;
    const read = (part: string, at = 0) => readListLine(part, line, followsBlank && at === 0, key);
    const at = text.search(INLINE_ADDITION);
    const [head, tail] = [text.slice(0, at), text.slice(at + 1)];
    // "Caesar, add chicken 12" is the price of the whole.
    const hasAdditions =
      at > 0 &&
      additionsIn(head).length === 0 &&
      additionsIn(tail).length > 0 &&
      (read(head).price !== undefined || /\.$|^\p{Ll}/u.test(head));
    return hasAdditions ? [head, tail].map(read) : read(text);
  });
  return withPricesAttached(withSharedPrices(withSizesGathered(lines)));
}

/** "Soup £7.95 - basil, cream" as "Soup - basil, cream £7.95". */
function withPriceLast(text: string, key: ListKey): string {
  const [, name, price, marks = '', note] = PRICE_THEN_NOTE.exec(text) ?? [];
  if (!name || !note) return text;
  // A count or a size is part of the name, as a diet's mark is not.
  const isDiet = marks !== '' && splitMarksOff(name + marks, key).marks !== '';
  return isDiet ? `${name} - ${note} ${price}${marks}` : `${name}${marks} - ${note} ${price}`;
}

/** "Cup 7" above "Bowl 11" comes to one line of sizes, with no words of its own. */
function withSizesGathered(lines: ListLine[]): ListLine[] {
  const sizes = lines.map(({ text, price = '', level }, index): Size | undefined => {
    const [amount, ...others] =
      level === 0 && text && isSizeOnItsOwn(text, lines[index - 1]?.text)
        ? readSizes(price).sizes
        : [];
    return amount && others.length === 0 ? { label: text, price: amount.price } : undefined;
  });
  const gathered: ListLine[] = [];
  let end = 0;
  for (const [start, first] of lines.entries()) {
    if (start < end) continue;
    for (end = start; sizes[end] && end - start < MAX_SIZES;) end++;
    const run = lines.slice(start, end);
    const areSizes =
      start > 0 &&
      (run.length > 1 || (run.length === 1 && !first.followsBlank && !SOLD_ALONE.test(first.text)));
    if (!areSizes) end = start;
    gathered.push(
      areSizes
        ? {
            ...first,
            text: '',
            marked: '',
            note: run.flatMap(({ note }) => note || []).join(' '),
            lines: run.map(({ line }) => line),
            sizes: sizes.slice(start, end).filter((size) => size !== undefined),
          }
        : first,
    );
  }
  return gathered;
}

/** Text copied from a PDF or a web page often has the price on a line of its own, below its item. */
function withPricesAttached(lines: ListLine[]): ListLine[] {
  const capitalsAreItems = most(
    lines.filter(({ text }) => text),
    ({ text }) => isInCapitals(text),
  );
  const itemLevel = lines.find(({ price, text }) => price && text)?.level ?? 0;
  const pricedAsWritten = new Set(
    lines.flatMap(({ price, text }, index) => (price && text ? index : [])),
  );
  let title: ListLine | undefined;
  let heading: ListLine | undefined;
  let description: ListLine | undefined;
  return lines.filter((current, index) => {
    // With only sizes below it, what looked like a heading is their item.
    const owner = title ?? (current.sizes ? heading : undefined);
    const isWrapped =
      /^\p{Ll}/u.test(current.text) &&
      /^\p{Lu}/u.test(title?.text ?? '') &&
      !current.followsBlank &&
      additionsIn(current.whole).length === 0 &&
      /,|^(?:with|served|con) /.test(current.text);
    if (owner && current.price && (!current.text || isWrapped)) {
      const { price, sizes } = current;
      Object.assign(owner, { price, sizes, text: owner.text.replace(/:$/, '') });
      [title, heading] = [undefined, undefined];
      if (isWrapped)
        return Object.assign(current, { price: undefined, sizes: undefined, whole: current.text });
      owner.marked += ` ${current.marked}`;
      owner.note = current.note;
      owner.lines.push(...current.lines);
      return false;
    }
    const isHeading = current.level > 0 || looksLikeHeading(current.text, capitalsAreItems);
    const isAbout = heading && isRemark(current.text);
    if (itemLevel > 0 && current.level === itemLevel && !current.price) title = current;
    else if (current.price || isHeading || current.aside) title = undefined;
    else if (isAbout || title?.level || isAllergenNote(current.text)) return true;
    else if (additionsIn(current.whole).length > 0) return true;
    else if (!title || current.followsBlank || /^\p{Ll}/u.test(title.text)) title = current;
    else if (title === description && looksLikeName(current.text)) title = current;
    // Under a priced dish, a list or a sentence describes it, and the next name is the next dish.
    if (pricedAsWritten.has(index - 1) && !current.followsBlank && /,|\.$/.test(current.text))
      description = current;
    heading = isHeading && !current.price ? current : undefined;
    return true;
  });
}
