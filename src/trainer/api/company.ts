import type { Restaurant } from '../../domain/team/workspace.ts';
import { rpc } from './client.ts';

export async function renameCompany(name: string): Promise<void> {
  await rpc('rename_company', { name });
}

/** The database refuses unless what was typed is the company's name. */
export async function deleteCompany(typedName: string): Promise<void> {
  await rpc('delete_company', { name: typedName });
}

/** An id that does not exist yet adds a restaurant. */
export async function saveRestaurant({
  id,
  name,
  timeZone,
}: Pick<Restaurant, 'id' | 'name' | 'timeZone'>): Promise<void> {
  await rpc('save_restaurant', { restaurant: id, name, time_zone: timeZone });
}

export async function deleteRestaurant(id: string): Promise<void> {
  await rpc('delete_restaurant', { restaurant: id });
}
