import { readAmount } from '../../domain/menu/amount.ts';
import { exactly, fold } from '../../domain/menu/fold.ts';
import {
  PRICE_FIELDS,
  sizesIn,
  usualLabels,
  type PriceField,
  type Size,
} from '../../domain/menu/sizes.ts';
import { splitNumbersOff } from '../fields/allergen-codes.ts';
import { splitMarksOff } from '../fields/diet-marks.ts';
import {
  asPoured,
  asPrices,
  asServed,
  readPrices,
  sizesInPrice,
  withLikelyLabels,
  type Prices,
} from '../fields/prices.ts';
import { BOTTLE, GLASS, isGlassware, isSizeLabel, sizesNamedIn } from '../fields/size-words.ts';
import { labelled, readAdditions, readSizes } from '../fields/sizes.ts';
import type { Row } from '../formats/content.ts';
import type { ImportedItem } from '../reading.ts';
import type { WarningReason } from '../remark.ts';
import { fieldIn, indexOfField, type TableKey } from './column.ts';

type Warn = (text: string, reason: WarningReason) => void;

const NOT_SOLD = exactly('|n a|na|no|none|nil');
const USUAL_SIZE = exactly(`750 ?ml|75 ?cl|0 75 ?l|regular|${GLASS}|${BOTTLE}`);
const WINE_FIELDS = ['vintage', 'producer', 'grapes', 'bottlePrice'] as const;
const LABELS = usualLabels('wine');

/** All that one row of a table says of prices. `item` is the rest of the row. */
export function rowPrices(
  { cells, asLists = cells }: Row,
  { columns, dietKey }: TableKey,
  item: ImportedItem,
  warn: Warn,
): Prices & Pick<ImportedItem, 'additions'> {
  const cellOf = (field: 'sizes' | 'additions') => asLists[indexOfField(columns, field)] ?? '';
  function listIn(field: 'sizes' | 'additions'): Size[] {
    const cell = cellOf(field);
    // What we exported is read as it stands.
    const exported = item.id ? sizesIn(cell) : undefined;
    if (exported ?? NOT_SOLD.test(fold(cell))) return exported ?? [];
    const { sizes, unread } = (field === 'sizes' ? readSizes : readAdditions)(cell);
    for (const entry of unread)
      warn(entry, { code: field === 'sizes' ? 'not_a_size' : 'not_an_addition' });
    return sizes;
  }

  // A column of sizes may name them, and leave their prices to the column beside it.
  const named = labelsIn(cellOf('sizes'), cells[indexOfField(columns, 'price')]);
  const listed = named.length > 0 ? [] : listIn('sizes');
  const additions = listIn('additions');
  const isCellar = WINE_FIELDS.some((field) => indexOfField(columns, field) >= 0);
  const priced = columns.flatMap((column, index) => {
    const [cell = '', asList = ''] = [cells[index], asLists[index]];
    const field = PRICE_FIELDS.find((one) => one === fieldIn(column));
    if (!field && column.holds !== 'size') return [];
    if (field ? !/[\p{L}\p{N}]/u.test(cell) : NOT_SOLD.test(fold(cell))) return [];
    if (field === 'glassPrice' && isGlassware(cell)) return [];
    // A dish may be free of charge, but no wine or size is.
    if (!item.id && readAmount(cell) === 0 && (field !== 'price' || isCellar)) return [];
    const labels = column.holds === 'size' ? column.labels : field === 'price' ? named : [];
    const unmarked = splitMarksOff(splitNumbersOff(asList, dietKey).rest, dietKey).rest;
    const prices = readPriceCell(readPrices(cell) ? cell : unmarked || asList, labels, field);
    if (!prices) warn(cell, { code: 'not_a_price' });
    return prices ?? [];
  });

  const plain = priced.reduce<Prices>(
    (all, { sizes, ...one }) => (sizes ? all : { ...all, ...one }),
    {},
  );
  const rest = { ...plain, additions: additions.length > 0 ? additions : undefined };
  if (item.id && listed.length > 0) return { ...rest, sizes: withLikelyLabels(listed, item) };
  if (listed.length === 0 && !priced.some(({ sizes }) => sizes)) {
    if (priced.length > 0 && !named.every((label) => USUAL_SIZE.test(fold(label))))
      warn(cellOf('sizes'), { code: 'size_not_kept' });
    const hasBottleColumn = !item.id && Boolean(cells[indexOfField(columns, 'bottlePrice')]);
    return { ...(hasBottleColumn ? asPoured : asServed)(plain, item), additions: rest.additions };
  }

  const amounts = new Set(listed.map(({ price }) => price));
  const sizes = [...listed, ...priced.flatMap(asSizes).filter(({ price }) => !amounts.has(price))];
  if (sizes.some(({ label }) => !label)) warn(item.name, { code: 'sizes_not_named' });
  return { ...rest, ...asPoured(asPrices(withLikelyLabels(sizes, item)), item) };
}

/** Beside one plain price, any words are its size: "Personal", or "Serves 2". "Large 14" is another. */
function labelsIn(cell: string, price = ''): string[] {
  const named = sizesNamedIn(cell);
  if (named.length > 0 || NOT_SOLD.test(fold(cell)) || readAmount(price) === undefined)
    return named;
  const { sizes, unread } = readSizes(cell);
  const isPriced = sizes.some(({ label }) => isSizeLabel(label)) || /[:\p{Sc}]/u.test(cell);
  return isPriced || sizes.length + unread.length > 1 ? [] : [cell];
}

/** Bare amounts are for the `labels`, if there are as many of each, and otherwise for the `field`. */
function readPriceCell(cell: string, labels: string[], field?: PriceField): Prices | undefined {
  const entries = cell.split(/[/|]/);
  const sold = (_: unknown, at: number) => !NOT_SOLD.test(fold(entries[at] ?? ''));
  // "-/-/45" is sold in the last size alone.
  if (entries.length === labels.length && !entries.every(sold))
    return readPriceCell(entries.filter(sold).join('/'), labels.filter(sold), field);

  const plain = readPrices(cell, field);
  const sizes = plain
    ? entries.map((text) => ({ label: '', price: readAmount(text) ?? 0 }))
    : sizesInPrice(cell);
  // One price under "Small/Large" is a plain one.
  const isPlain = sizes.length !== labels.length && (field !== undefined || sizes.length === 1);
  if (plain && isPlain) return plain;
  return sizes.length > 0 ? { sizes: labelled(sizes, labels) } : undefined;
}

const asSizes = (prices: Prices): Size[] =>
  prices.sizes ??
  PRICE_FIELDS.flatMap((field) => {
    const price = prices[field];
    return price === undefined ? [] : { label: LABELS[field], price };
  });
