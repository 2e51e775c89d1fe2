import { readAmount } from '../../domain/menu/amount.ts';
import { fold } from '../../domain/menu/fold.ts';
import type { PriceField, Size } from '../../domain/menu/sizes.ts';
import type { ImportedItem } from '../reading.ts';
import { guessKind, isMixedDrink } from './guess-kind.ts';
import { IS_BOTTLE, IS_GLASS, isSizeLabel } from './size-words.ts';
import { readSizes } from './sizes.ts';

export type Prices = Pick<ImportedItem, PriceField | 'sizes'>;

/** A bottle is five glasses, and no one portion is so much dearer than the next. */
const BOTTLE_TO_GLASS = 2;
/** With a wider spread, they are a date or a code. */
const MAX_SPREAD = 50;

/** One amount goes to `field`. A pair such as `10/38` is a glass and a bottle. */
export function readPrices(text: string, field: PriceField = 'price'): Prices | undefined {
  const amounts = text.split(/[/|]/).map(readAmount);
  const [first, second] = amounts;
  if (first === undefined || amounts.length > 2) return undefined;
  if (amounts.length === 1) return { [field]: first };
  return second === undefined
    ? undefined
    : { glassPrice: Math.min(first, second), bottlePrice: Math.max(first, second) };
}

/** `5.50 7.50 28.00` as `5.50/7.50/28.00`. "1 200" is one amount, and "12 18" may be an age and a price. */
function withSlashes(text: string): string {
  const written = text.split(
    /(?<=[\d\p{Sc}])(?:(?:[,;]| (?:[-–·•]|or|o|to))? |[-–])(?=\p{Sc}?\d)/iu,
  );
  const amounts = written.map((amount) => readAmount(amount) ?? NaN);
  const steps = amounts.slice(1).map((amount, index) => amount - (amounts[index] ?? NaN));
  const isMoney = (amount: string) => /\p{Sc}|[.,]\d\d?$/u.test(amount);
  const areSizes =
    readAmount(text) === undefined &&
    (isMoney(written[0] ?? '') || !/\d[-–]\d/.test(text)) &&
    (steps.every((step) => step > 0) ||
      (written.every(isMoney) && steps.every((step) => step < 0))) &&
    (isMoney(written[0] ?? '') ||
      (written.length > 2 && !/^(?:19|20)\d\d$/.test(written[0] ?? '')));
  return areSizes ? written.join('/') : text;
}

/** The sizes in what stands for a price. None for "from 12", "MP" or a date. */
export function sizesInPrice(written: string): Size[] {
  const text = withSlashes(written);
  const { sizes, unread } = readSizes(text);
  const [only] = sizes;
  if (!only || unread.length > 0) return [];
  if (sizes.length === 1) return isSizeLabel(only.label) ? sizes : [];
  if (sizes.some(({ label }) => label)) return sizes;
  const prices = sizes.map(({ price }) => price);
  const isSpread = Math.max(...prices) > MAX_SPREAD * Math.min(...prices);
  return /[/|]/.test(text) && !isSpread ? sizes : [];
}

/** Amounts that the file gave no label get the likeliest. */
export function withLikelyLabels(sizes: Size[], item: ImportedItem): Size[] {
  const unnamed = sizes.filter(({ label }) => !label).sort((a, b) => a.price - b.price);
  const [next = 0, dearest = 0] = unnamed.slice(-2).map(({ price }) => price);
  const bottlePrice = dearest >= BOTTLE_TO_GLASS * next ? dearest : item.bottlePrice;
  const glassPrice = bottlePrice === undefined ? undefined : unnamed[0]?.price;
  const labels =
    unnamed.length > 1 && guessKind({ ...item, glassPrice, bottlePrice }) === 'wine'
      ? pours(unnamed.length, bottlePrice === dearest)
      : portions(unnamed.length);
  const likely = new Map(unnamed.map((size, index) => [size, labels[index]]));
  return sizes.map((size) => ({ ...size, label: likely.get(size) ?? size.label }));
}

function portions(count: number): string[] {
  const usual = [['Regular'], ['Small', 'Large'], ['Small', 'Medium', 'Large']][count - 1];
  return usual ?? Array.from({ length: count }, (_, index) => `Size ${index + 1}`);
}

function pours(count: number, hasBottle: boolean): string[] {
  if (hasBottle) return [...pours(count - 1, false), 'Bottle'];
  return count === 1 ? ['Glass'] : portions(count).map((portion) => `${portion} glass`);
}

/** A plain glass and bottle have fields of their own, and need no sizes. */
export function asPrices(sizes: Size[]): Prices {
  const [glass, bottle] = [IS_GLASS, IS_BOTTLE].map((word) =>
    sizes.find(({ label }) => word.test(fold(label))),
  );
  if (sizes.some((size) => size !== glass && size !== bottle)) return { sizes };
  return {
    ...(glass && { glassPrice: glass.price }),
    ...(bottle && { bottlePrice: bottle.price }),
  };
}

/** For two prices that the file does not name. */
export function asServed(prices: Prices, item: ImportedItem): Prices {
  const { glassPrice, bottlePrice, ...rest } = prices;
  if (glassPrice === undefined || bottlePrice === undefined || rest.price !== undefined)
    return prices;
  const sizes = [
    { label: 'Small', price: glassPrice },
    { label: 'Large', price: bottlePrice },
  ];
  return !item.id && isMixedDrink({ ...item, ...prices }) ? { ...rest, sizes } : prices;
}

/** For prices that the file itself calls a glass and a bottle. They keep those names, however close they are. */
export function asPoured(prices: Prices, item: ImportedItem): Prices {
  const { glassPrice, bottlePrice, ...rest } = prices;
  if (glassPrice === undefined || bottlePrice === undefined || rest.price !== undefined)
    return prices;
  const sizes = [
    { label: 'Glass', price: glassPrice },
    { label: 'Bottle', price: bottlePrice },
  ];
  return guessKind({ ...item, ...prices }) === 'dish' ? { ...rest, sizes } : prices;
}
