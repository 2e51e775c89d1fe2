import { allergensNamedIn } from '../../../domain/menu/allergen-words.ts';
import { fold } from '../../../domain/menu/fold.ts';
import type { Box, Page } from '../../formats/pages.ts';
import { isAllergenNote } from '../list-notes.ts';
import { greatest, least } from './averages.ts';
import { columnsOf } from './columns.ts';
import { baselineOf, phrasesOf, type Phrase } from './phrases.ts';
import { lookNamer } from './scanned-type.ts';
import { textOf, type TypedLine } from './typed-line.ts';

/** How far apart two baselines of one line may be, in sizes of type. A price is often set off its name's. */
const LEVEL = { words: 0.45, price: 0.75 };
/** The share of a page's height, at its top and its foot, that headers and footers keep to. */
const MARGIN = 0.15;
/** In sizes of type. */
const CLEAR = 0.5;

interface Row extends Box {
  phrases: Phrase[];
  size: number;
}

/** The pages' lines, column by column. */
export function linesOfPages(pages: Page[]): TypedLine[] {
  const lines = pages.flatMap((page, index) => linesOf(page, index));
  const inMargins = lines.filter(
    (line) =>
      isInMargin(line) &&
      allergensNamedIn(fold(textOf(line.runs))).length === 0 &&
      !isAllergenNote(textOf(line.runs)),
  );
  const wording = ({ runs, place }: TypedLine) =>
    `${fold(textOf(runs)).replace(/\d+$/, '')} ${Math.round((place?.top ?? 0) * 20)}`;
  for (const repeats of Map.groupBy(inMargins, wording).values()) {
    const onPages = new Set(repeats.map(({ place }) => place?.page)).size;
    if (onPages > 1 && onPages > pages.length / 2)
      // The first of a header may be the heading of all that follows.
      for (const line of repeats.slice((repeats[0]?.place?.top ?? 0) < MARGIN ? 1 : 0))
        line.isFurniture = true;
  }
  return lines;
}

/** A footer stands clear of the last dish, whose own last line may be any other's. */
function isInMargin({ place, gap = Infinity }: TypedLine): boolean {
  return place !== undefined && (place.top < MARGIN || (place.bottom > 1 - MARGIN && gap > CLEAR));
}

function linesOf(page: Page, index: number): TypedLine[] {
  const { width, height, isScanned } = page;
  const placeOf = ({ left, top, right, bottom }: Box) => ({
    page: index,
    left: left / width,
    top: top / height,
    right: right / width,
    bottom: bottom / height,
  });
  const lookOf = isScanned && lookNamer(page.spans);
  let above: Row | undefined;
  const level = columnsOf(phrasesOf(page)).flatMap((column) => {
    const rows = rowsOf(column);
    const widest = greatest(rows.map(wordsWidth));
    return rows.map((row): TypedLine => {
      const last =
        above &&
        above.top < row.top &&
        above.left < row.right &&
        row.left < above.right + row.size * 30
          ? above
          : undefined;
      above = row;
      const [firstWord = ''] = textOf(row.phrases[0]?.runs ?? []).split(' ', 1);
      return {
        runs: row.phrases.flatMap(({ runs, size }, at) =>
          at > 0 ? [{ text: '\t', size, font: '' }, ...runs] : runs,
        ),
        gap: last && (row.top - last.bottom) / Math.min(row.size, last.size),
        mayBeWrapped:
          last && wordsWidth(last) + (firstWord.length + 2) * row.size * 0.6 > widest * 0.9,
        standsOver: row.phrases[0]?.isInMargin,
        lookOf,
        place: placeOf(row),
      };
    });
  });
  const turned = page.spans
    .filter(({ isTurned }) => isTurned)
    .map((span) => ({ runs: [span], isFurniture: true, place: placeOf(span) }));
  return [...level, ...turned];
}

function wordsWidth({ phrases }: Row): number {
  const worded = phrases.filter(({ hasWords }) => hasWords);
  return (worded.at(-1)?.right ?? 0) - (worded[0]?.left ?? 0);
}

/** `phrases` are in order from the top. */
function rowsOf(phrases: Phrase[]): Row[] {
  const rows: Phrase[][] = [];
  for (const [index, phrase] of phrases.entries()) {
    const row = rows.at(-1);
    const lead = row?.find(({ hasWords }) => hasWords) ?? row?.[0];
    const next = phrases.slice(index + 1, index + 6).find(({ hasWords }) => hasWords);
    const isNearerNext =
      !phrase.hasWords && lead?.hasWords && next && apart(phrase, next) < apart(phrase, lead) / 2;
    const limit = phrase.hasWords && lead?.hasWords ? LEVEL.words : LEVEL.price;
    const isClear = row
      ?.slice(-20)
      .every((one) => one.right < phrase.left + one.size || phrase.right < one.left + one.size);
    if (lead && isClear && !isNearerNext && apart(phrase, lead) < limit) row?.push(phrase);
    else rows.push([phrase]);
  }
  return rows.map((row) => {
    const { top, bottom, size } = row.find(({ hasWords }) => hasWords) ??
      row[0] ?? { top: 0, bottom: 0, size: 1 };
    return {
      phrases: row.sort((a, b) => a.left - b.left),
      left: least(row.map(({ left }) => left)),
      right: greatest(row.map(({ right }) => right)),
      top,
      bottom,
      size,
    };
  });
}

const apart = (a: Phrase, b: Phrase) =>
  Math.abs(baselineOf(a) - baselineOf(b)) / Math.max(a.size, b.size);
