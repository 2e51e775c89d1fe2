import { changedFields } from '../../domain/rows.ts';
import type { Restaurant } from '../../domain/team/workspace.ts';
import { rpc } from './client.ts';

export async function renameCompany(name: string): Promise<void> {
  await rpc('rename_company', { name });
}

/** The database refuses unless what was typed is the company's name. */
export async function deleteCompany(typedName: string): Promise<void> {
  await rpc('delete_company', { name: typedName });
}

type RestaurantDetails = Pick<Restaurant, 'name' | 'timeZone'>;

/** Trying again with the same id adds no second restaurant. */
export async function addRestaurant(
  id: string,
  { name, timeZone }: RestaurantDetails,
): Promise<void> {
  await rpc('save_restaurant', { restaurant: id, name, time_zone: timeZone });
}

export async function changeRestaurant(
  id: string,
  before: RestaurantDetails,
  after: RestaurantDetails,
): Promise<void> {
  await rpc('change_restaurant', { restaurant: id, changes: changedFields(before, after) });
}

export async function deleteRestaurant(id: string): Promise<void> {
  await rpc('delete_restaurant', { restaurant: id });
}
