import { median } from '../../quantile.ts';
import { least } from './averages.ts';
import { isMargin, tallestGutter, type Gutter } from './gutters.ts';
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

  const gutter = withoutNextItem(withoutSharedPrice(found), phrases);
  const beside = new Set([...gutter.left, ...gutter.right]);
  const start = phrases.findIndex((phrase) => beside.has(phrase));
  return [
    phrases.slice(0, start),
    ...inBands(gutter),
    phrases.slice(start).filter((phrase) => !beside.has(phrase)),
  ].flatMap((part) => divided(part, depth + 1));
}

/** A price that stands alone above the columns is their heading's. */
function withoutSharedPrice({ left, right }: Gutter): Gutter {
  const top = least([...left, ...right].flatMap((phrase) => (phrase.hasWords ? phrase.top : [])));
  const isBeside = (phrase: Phrase) => !phrase.hasPrice || phrase.bottom > top;
  return { left: left.filter(isBeside), right: right.filter(isBeside) };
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

/** Left, then right, but starting again under each heading that is over both. */
function inBands(gutter: Gutter): Phrase[][] {
  const inMargin = isMargin(gutter);
  const headings = inMargin ? marginHeadings(gutter.left) : headingsOverBoth(gutter);
  const bandOf = (phrase: Phrase) => headings.findLastIndex(({ top }) => top < phrase.bottom) + 1;
  const [lefts, rights] = [gutter.left, gutter.right].map((side) =>
    Map.groupBy(
      side.filter((phrase) => !headings.includes(phrase)),
      bandOf,
    ),
  );
  return [undefined, ...headings].flatMap((heading, band) => [
    heading ? [{ ...heading, isInMargin: inMargin }] : [],
    lefts?.get(band) ?? [],
    rights?.get(band) ?? [],
  ]);
}

const marginHeadings = (side: Phrase[]) =>
  side.filter(
    ({ top, size, hasWords }, index) =>
      hasWords && top - (side[index - 1]?.bottom ?? -Infinity) > size * 1.5,
  );

/** Those with nothing beside them, where the other column goes on with no heading of its own. */
function headingsOverBoth({ left, right }: Gutter): Phrase[] {
  const size = median([...left, ...right].map((phrase) => phrase.size));
  const isOver = (other: Phrase[]) => (phrase: Phrase) => {
    if (phrase.hasPrice || !phrase.hasWords || phrase.size < size * HEADING_SIZE) return false;
    const next = other.find(({ bottom }) => bottom > phrase.top);
    const isJustBelow =
      next && next.top > baselineOf(phrase) && next.top < phrase.bottom + 3 * phrase.size;
    return isJustBelow && next.size * HEADING_SIZE < phrase.size;
  };
  // One that is centred over both may reach only into the gutter.
  const edge = median(right.filter(({ hasWords }) => hasWords).map((phrase) => phrase.left));
  const centred = right.filter(
    (phrase) => phrase.left < edge - 2 * size && phrase.right < edge + (edge - phrase.left) * 1.5,
  );
  return [...left.filter(isOver(right)), ...centred.filter(isOver(left))].sort(
    (a, b) => a.top - b.top,
  );
}
