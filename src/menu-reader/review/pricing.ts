import { sizesOf, type Size } from '../../domain/menu/sizes.ts';
import { guessKind } from '../fields/guess-kind.ts';
import type { Prices } from '../fields/prices.ts';
import type { ImportedItem } from '../reading.ts';

/** An item's prices go together: spread over another's, these leave none of its own. */
export const pricingOf = ({ price, glassPrice, bottlePrice, sizes }: Prices = {}): Prices => ({
  price,
  glassPrice,
  bottlePrice,
  sizes,
});

export const isPriced = (item: Prices) =>
  Object.values(pricingOf(item)).some((one) => one !== undefined);

/** All that it is sold in. One plain price is no size. */
export function soldIn(item: ImportedItem): Size[] {
  const { price = null, glassPrice = null, bottlePrice = null, sizes = [] } = item;
  return sizesOf({ kind: item.kind ?? guessKind(item), price, glassPrice, bottlePrice, sizes });
}
