import { median } from './averages.ts';
import { tallestGutter, type Gutter } from './gutters.ts';
import { baselineOf, type Phrase } from './phrases.ts';

/** Type that is this much larger than the rest is a heading's. */
const HEADING_SIZE = 1.15;
/** No page nests its columns deeper. */
const MAX_DEPTH = 30;

/** A page's phrases in reading order, as stretches of one column each. */
export function columnsOf(phrases: Phrase[]): Phrase[][] {
  return divided(
    phrases.toSorted((a, b) => baselineOf(a) - baselineOf(b)),
    0,
  );
}

function divided(phrases: Phrase[], depth: number): Phrase[][] {
  const found = depth < MAX_DEPTH ? tallestGutter(phrases) : undefined;
  if (!found) return phrases.length > 0 ? [phrases] : [];

  const gutter = withoutNextItem(found, phrases);
  const beside = new Set([...gutter.left, ...gutter.right]);
  const start = phrases.findIndex((phrase) => beside.has(phrase));
  return [
    phrases.slice(0, start),
    ...bandsOf(gutter).flatMap(({ left, right }) => [left, right]),
    phrases.slice(start).filter((phrase) => !beside.has(phrase)),
  ].flatMap((part) => divided(part, depth + 1));
}

/** A short name or heading below the columns goes with the wide line under it, if that is nearer. */
function withoutNextItem({ left, right }: Gutter, phrases: Phrase[]): Gutter {
  const last = left.at(-1);
  const foot = right.at(-1)?.bottom ?? 0;
  const next = last && phrases[phrases.indexOf(last) + 1];
  if (!next || last.top < foot) return { left, right };

  let [end, widest] = [left.length, next.top - last.bottom];
  for (const [index, { top }] of left.entries()) {
    const gap = top - (left[index - 1]?.bottom ?? top);
    if (top > foot && gap > widest) [end, widest] = [index, gap];
  }
  return { left: left.slice(0, end), right };
}

/** A heading on the left is over both columns where nothing stands beside it, or where it is in a margin. */
function bandsOf({ left, right }: Gutter): Gutter[] {
  const size = median(right.map((phrase) => phrase.size));
  const isMargin = left.length < right.length / 4 && !left.some(({ hasPrice }) => hasPrice);
  const isOverBoth = (phrase: Phrase, above?: Phrase) => {
    if (isMargin) return !above || phrase.top - above.bottom > phrase.size;
    if (phrase.hasPrice || phrase.size < size * HEADING_SIZE) return false;
    const next = right.find(({ bottom }) => bottom > phrase.top - size / 2);
    return next !== undefined && next.top > phrase.bottom && next.size < phrase.size;
  };
  const tops = left
    .filter((phrase, index) => isOverBoth(phrase, left[index - 1]))
    .map(({ top }) => top);
  const bandOf = ({ bottom }: Phrase) => tops.findLastIndex((top) => top < bottom - size / 5) + 1;
  const [lefts, rights] = [Map.groupBy(left, bandOf), Map.groupBy(right, bandOf)];
  return Array.from({ length: tops.length + 1 }, (_, band) => ({
    left: lefts.get(band) ?? [],
    right: rights.get(band) ?? [],
  }));
}
