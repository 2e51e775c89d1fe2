import { isInCapitals, looksLikeHeading, looksLikeName } from './headings.ts';
import type { ListLine } from './list-line.ts';
import { isAllergenNote } from './list-notes.ts';
import { additionsIn } from './price-lines.ts';

const FOR_ALL = /^(.{2,40}?)(?:[:,] | [-–—] | \(| )(?:all(?: at)?|tod[oa]s?(?: a)?)$|^all (\S+)$/i;

/** "Sides: all $5" is a heading, and its price is that of each name below it. */
export function withSharedPrices(lines: ListLine[]): ListLine[] {
  let shared: ListLine | undefined;
  return lines.map((current, index) => {
    const { text, price } = current;
    const next = lines[index + 1];
    const heading = price && next ? headingPricedBy(current, next) : undefined;
    if (heading) {
      shared = current;
      return { ...current, text: `${heading}:`, price: undefined, sizes: undefined };
    }
    if (!shared) return current;
    const isFirst = lines[index - 1] === shared;
    const areInCapitals = isInCapitals(text) && (isFirst || !current.followsBlank);
    if (current.level > 0 || (!price && looksLikeHeading(text, areInCapitals))) shared = undefined;
    const hasOwn = price !== undefined || (next?.price !== undefined && !next.text);
    const isName = looksLikeName(text) && !current.aside && !isAllergenNote(text);
    if (!shared || hasOwn || !isName) return current;
    // After a gap, it may head the next section.
    const isDoubtful = current.followsBlank && !isFirst;
    return { ...current, price: shared.price, sizes: shared.sizes, isDoubtful };
  });
}

function headingPricedBy({ text, whole, note }: ListLine, next: ListLine): string | undefined {
  const [, before, after] = FOR_ALL.exec(text) ?? [];
  const isEach = note === 'each' && !next.price && looksLikeName(next.text);
  const course = after ?? (isEach ? text : '');
  const heading = before ?? (looksLikeHeading(course, true) ? course : undefined);
  return heading && additionsIn(whole).length === 0 ? heading : undefined;
}
