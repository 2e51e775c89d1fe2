import { t } from '@lingui/core/macro';
import { formatPrice } from '../../domain/menu/amount.ts';
import type { ItemDetails, Kind } from '../../domain/menu/item.ts';
import type { Listing } from '../../domain/menu/served-items.ts';
import { sizesLine } from '../../domain/menu/sizes.ts';
import { shownSize } from './sizes.ts';

const UNSECTIONED: Record<Kind, () => string> = {
  dish: () => t`Dishes`,
  wine: () => t`Wines`,
  drink: () => t`Drinks`,
};

export const sectionLabel = (item: Pick<Listing, 'section' | 'kind' | 'isSpecial'>) =>
  item.isSpecial ? t`Specials` : item.section || UNSECTIONED[item.kind]();

/** "12 glass / 48 bottle". A dish's two prices are two sizes. */
export const priceLine = (item: ItemDetails) => pricesOf(item).join(' / ');

/** Each price, with its size. */
export function pricesOf({ kind, ...item }: ItemDetails): string[] {
  if (item.sizes.length > 0) return item.sizes.map((size) => sizesLine([shownSize(size)]));
  const [price, glass, bottle] = [item.price, item.glassPrice, item.bottlePrice].map((amount) =>
    amount === null ? '' : formatPrice(amount),
  );
  const sizes =
    kind === 'dish' ? [glass, bottle] : [glass && t`${glass} glass`, bottle && t`${bottle} bottle`];
  return [price, ...sizes].flatMap((text) => text || []);
}
