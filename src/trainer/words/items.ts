import { t } from '@lingui/core/macro';
import { formatPrice } from '../../domain/menu/amount.ts';
import type { Detail, ItemDetails, Kind } from '../../domain/menu/item.ts';
import type { Listing } from '../../domain/menu/served-items.ts';
import { sizesLine } from '../../domain/menu/sizes.ts';

const KINDS: Record<Kind, () => string> = {
  dish: () => t`Dish`,
  wine: () => t`Wine`,
  drink: () => t`Other drink`,
};

const UNSECTIONED: Record<Kind, () => string> = {
  dish: () => t`Dishes`,
  wine: () => t`Wines`,
  drink: () => t`Drinks`,
};

const DETAILS: Record<Detail, () => string> = {
  name: () => t`Name`,
  kind: () => t`Kind of item`,
  section: () => t`Section`,
  description: () => t`Description`,
  descriptionEs: () => t`Spanish description`,
  ingredients: () => t`Ingredients`,
  leaveOut: () => t`What to leave out`,
  tableLine: () => t`Line to say at the table`,
  pairings: () => t`Pairings`,
  price: () => t`Price`,
  glassPrice: () => t`Glass price`,
  bottlePrice: () => t`Bottle price`,
  producer: () => t`Producer`,
  grapes: () => t`Grapes`,
  region: () => t`Region`,
  vintage: () => t`Vintage`,
  style: () => t`Style`,
  pronunciation: () => t`Pronunciation`,
  startsOn: () => t`First day`,
  endsOn: () => t`Last day`,
  sizes: () => t`Sizes`,
  additions: () => t`Additions`,
  country: () => t`Country`,
  bin: () => t`Bin`,
  glassware: () => t`Glassware`,
  garnish: () => t`Garnish`,
  method: () => t`Method`,
  photoFile: () => t`Photo file`,
};

export const kindLabel = (kind: Kind) => KINDS[kind]();

export const detailLabel = (detail: Detail) => DETAILS[detail]();

export const sectionLabel = (item: Pick<Listing, 'section' | 'kind' | 'isSpecial'>) =>
  item.isSpecial ? t`Specials` : item.section || UNSECTIONED[item.kind]();

/** "12 glass / 48 bottle". A dish's two prices are two sizes. */
export const priceLine = (item: ItemDetails) => pricesOf(item).join(' / ');

/** Each price, with its size. */
export function pricesOf({ kind, ...item }: ItemDetails): string[] {
  if (item.sizes.length > 0) return item.sizes.map((size) => sizesLine([size]));
  const [price, glass, bottle] = [item.price, item.glassPrice, item.bottlePrice].map((amount) =>
    amount === null ? '' : formatPrice(amount),
  );
  const sizes =
    kind === 'dish' ? [glass, bottle] : [glass && t`${glass} glass`, bottle && t`${bottle} bottle`];
  return [price, ...sizes].flatMap((text) => text || []);
}
