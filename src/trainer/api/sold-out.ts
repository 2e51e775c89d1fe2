import { rpc } from './client.ts';

export async function setSoldOut(
  restaurantId: string,
  itemId: string,
  isSoldOut: boolean,
): Promise<void> {
  await rpc('set_sold_out', { restaurant: restaurantId, item: itemId, is_sold_out: isSoldOut });
}
