import { nameKey } from '../../domain/menu/fold.ts';
import { usualLabels, type Size } from '../../domain/menu/sizes.ts';
import type { Prices } from '../fields/prices.ts';
import { merged } from '../merged-rows.ts';
import type { ImportedItem } from '../reading.ts';
import { isPriced, pricingOf, soldIn } from './pricing.ts';
import { withoutBlanks } from './row.ts';

/** Where both have one of these, the merged item has the two. */
const LISTED = [
  ...(['ingredients', 'leaveOut', 'tableLine', 'pairings', 'method', 'garnish'] as const),
  ...(['producer', 'grapes', 'region', 'country', 'style', 'vintage', 'bin'] as const),
  ...(['pronunciation', 'glassware', 'descriptionEs'] as const),
];

/** One item with the words and prices of both, and the more severe of each mark. */
export function merge(upper: ImportedItem, lower: ImportedItem): ImportedItem {
  const listed = LISTED.map((key) => [key, both(upper[key], lower[key], '; ')] as const);
  const shared = {
    ...Object.fromEntries(listed),
    ...wordsOf(upper, lower),
    ...pricesOf(upper, lower),
    additions: distinct([...(upper.additions ?? []), ...(lower.additions ?? [])]),
  };
  return withoutBlanks(merged([upper, lower].map((one) => ({ ...one, ...shared }))));
}

const both = (first = '', second = '', between = ' ') =>
  [...new Set([first, second])].filter(Boolean).join(between);

const distinct = (sizes: Size[]) => [
  ...new Map(sizes.map((size) => [`${size.price} ${size.label}`, size])).values(),
];

/** A bare name is the first line of a longer one. Otherwise the lower item was a description. */
function wordsOf(upper: ImportedItem, lower: ImportedItem) {
  if (nameKey(upper.name) === nameKey(lower.name))
    return { name: upper.name, description: both(upper.description, lower.description) };
  if (!upper.description && !isPriced(upper))
    return { name: `${upper.name} ${lower.name}`, description: lower.description };
  const notes = [upper.description, lower.name, lower.description];
  return { name: upper.name, description: notes.filter(Boolean).join(' ') };
}

function pricesOf(upper: ImportedItem, lower: ImportedItem): Prices {
  const [first, second] = [pricingOf(upper), pricingOf(lower)];
  if (!isPriced(upper)) return second;
  if (!isPriced(lower) || JSON.stringify(first) === JSON.stringify(second)) return first;
  const sizesOf = (item: ImportedItem, label: string) => {
    const [sizes, { price }] = [soldIn(item), item];
    return sizes.length > 0 || price === undefined ? sizes : [{ label, price }];
  };
  const sizes = [
    ...sizesOf(upper, usualLabels('dish').price),
    ...sizesOf(lower, lower.name.replaceAll(';', ',')),
  ];
  return pricingOf({ sizes: distinct(sizes) });
}
