import { rpc } from './client.ts';

export type Stock = 'out' | 'low' | 'in';

/** A shortage ends with the restaurant's day, unless it is kept or was kept already. */
export async function setStock(
  restaurantId: string,
  itemId: string,
  stock: Stock,
  isKept?: boolean,
): Promise<void> {
  await rpc('set_stock', { restaurant: restaurantId, item: itemId, stock, is_kept: isKept });
}
