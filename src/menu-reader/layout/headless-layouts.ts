// Tables whose headings we do not read, or that have none. Their cells must say what each column holds.
import { fold } from '../../domain/menu/fold.ts';
import { readPrices } from '../fields/prices.ts';
import { PRICE_IN_WORDS } from '../fields/size-words.ts';
import type { Row } from '../formats/content.ts';
import { most } from '../most.ts';
import type { Column } from './column.ts';
import { guessColumns } from './columns.ts';
import type { Field } from './field-headings.ts';
import { areTicks, isTick, isTickOrBlank, isUnticked } from './ticked-columns.ts';

/** With fewer rows, many cells of words may be a list's commas. */
const MIN_WORDY_ROWS = 5;

export const isText = (cell: string) => /\p{L}{2}/u.test(cell) && !readPrices(cell);

const indexesTo = (width: number) => Array.from({ length: width }, (_, index) => index);

/** Names beside columns of ticks. */
export function chartLayout(sample: Row[], foods: string[]) {
  const isDish = ({ cells }: Row) =>
    cells.some(isTick) && cells.filter(isTickOrBlank).length >= Math.max(2, cells.length / 2);
  const first = sample.findIndex(isDish);
  if (first < 0) return undefined;
  const body = sample.slice(first).map(({ cells }) => cells);
  const indexes = indexesTo(body[0]?.length ?? 0);
  const under = (index: number) => body.map((cells) => cells[index] ?? '');
  const ticked = indexes.filter((index) => areTicks(under(index)));
  const name = indexes.find((index) =>
    most(under(index), (cell) => isText(cell) && !isTickOrBlank(cell)),
  );
  if (ticked.length < 2 || name === undefined) return undefined;

  const headerIndex = sample
    .slice(0, first)
    .findLastIndex(({ cells }) => most(ticked, (index) => !isUnticked(cells[index] ?? '')));
  const price = indexes.findLast(
    (index) =>
      index > name &&
      most(
        under(index),
        (cell) => !isTickOrBlank(cell) && !isText(cell) && Boolean(readPrices(cell)),
      ),
  );
  const headings = indexes.map((index) => sample[headerIndex]?.cells[index] ?? '');
  const columns = guessColumns(headings, foods).map((column, index): Column => {
    if (index === name) return { holds: 'field', field: 'name' };
    return index === price ? { holds: 'field', field: 'price' } : column;
  });
  return { headerIndex, columns };
}

/** Names and prices, and perhaps descriptions. */
export function pricedLayout(rows: Row[]) {
  const sample = rows.map(({ cells }) => cells);
  const width = sample.at(-1)?.length ?? 0;
  if (sample.filter(({ length }) => length === width).length < sample.length * 0.8)
    return undefined;

  const holding = (test: (cell: string) => boolean) =>
    indexesTo(width).filter((index) => most(sample, (cells) => test(cells[index] ?? '')));
  const prices = holding((cell) => readPrices(cell) !== undefined);
  const texts = holding(isText);
  // In "Soup 8,90" the comma is part of the price, and in "Soup (1,3,7) 8" it divides allergens.
  const splitsPrices = most(
    sample,
    (cells) =>
      (/\d$/.test(cells.at(-2) ?? '') &&
        /^\d\d\D*$|^\d ?\p{Sc}$|^\d\d?[)\]]? /u.test(cells.at(-1) ?? '')) ||
      cells.some((cell) => /[([]\d\d?$/.test(cell)),
  );
  // A list has its price last, so one among the words is a table's.
  const isTable = texts.length <= 2 || (sample.length >= MIN_WORDY_ROWS && prices[0] !== width - 1);
  if (prices.length !== 1 || texts.length === 0 || !isTable || splitsPrices) return undefined;

  const [name, description] = texts.length > 2 ? nameAndDescription(sample, texts) : texts;
  const fields = new Map<number | undefined, Field>([
    [description, 'description'],
    [name, 'name'],
    [prices[0], 'price'],
  ]);
  const columns = indexesTo(width).map((index): Column => {
    const field = fields.get(index);
    return field ? { holds: 'field', field } : { holds: 'nothing' };
  });
  // A word where the first price should be is a heading, in a language that we do not know.
  const firstPrice = sample[0]?.[prices[0] ?? 0] ?? '';
  const hasHeadings = isText(firstPrice) && !PRICE_IN_WORDS.test(fold(firstPrice));
  return { headerIndex: hasHeadings ? 0 : -1, columns };
}

/** Names differ from row to row as sections do not, and have spaces or capitals as codes do not. */
function nameAndDescription(sample: string[][], texts: number[]): (number | undefined)[] {
  const under = (index: number) => sample.map((cells) => cells[index] ?? '');
  const [name = texts[0], ...others] = texts.filter(
    (index) =>
      new Set(under(index)).size > sample.length / 2 &&
      !most(under(index), (cell) => /^[a-z\d_./:-]+$/.test(cell)),
  );
  return [name, others.sort((a, b) => under(b).join().length - under(a).join().length)[0]];
}
