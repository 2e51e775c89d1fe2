import { nameKey } from '../menu/fold.ts';
import type { Workspace } from '../team/workspace.ts';
import { standingAt, type Served } from './served-today.ts';

export interface Shortage {
  /** All the listings of its name when they stand alike, such as lunch's and dinner's. Else one, as a special always is. */
  items: [Served, ...Served[]];
  hasOtherListings: boolean;
  stock: 'out' | 'low';
  isKept: boolean;
}

/** What is sold out, then what is running low, as a manager keeps and clears them. */
export function shortagesAt(
  { soldOut, runningLow }: Pick<Workspace, 'soldOut' | 'runningLow'>,
  restaurantId: string,
  today: string,
  served: Served[],
): Shortage[] {
  const byName = [...Map.groupBy(served, ({ name }) => nameKey(name)).values()];
  return (['out', 'low'] as const).flatMap((stock) => {
    const standing = standingAt(stock === 'out' ? soldOut : runningLow, restaurantId, today);
    const ends = new Map(standing.map(({ itemId, endsOn }) => [itemId, endsOn]));
    return byName.flatMap((listings) => {
      const areAlike =
        listings.length === 1 ||
        (!listings.some(({ isSpecial }) => isSpecial) &&
          new Set(listings.map(({ id }) => ends.get(id))).size === 1);
      return listings
        .slice(0, areAlike ? 1 : undefined)
        .filter(({ id }) => ends.has(id))
        .map((item): Shortage => ({
          items: [item, ...(areAlike ? listings.slice(1) : [])],
          hasOtherListings: !areAlike,
          stock,
          isKept: ends.get(item.id) === null,
        }));
    });
  });
}
