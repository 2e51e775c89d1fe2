import * as z from 'zod/mini';
import { restaurantDay } from '../../../src/domain/days.ts';
import { workspaceSchema } from '../../../src/domain/team/workspace.ts';
import { trainingAt, type Training } from '../../../src/domain/training/training.ts';
import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';

const { company, restaurants, menus, items, components } = workspaceSchema.def.out.shape;
const sourceSchema = z.nullable(z.object({ company, restaurants, menus, items, components }));

/** What a restaurant teaches at that moment, for a chore that acts for nobody. Undefined once it is deleted. */
export async function trainingOf(restaurantId: string, now: number): Promise<Training | undefined> {
  const query = database().rpc('course_source', { restaurant: restaurantId });
  const source = z.parse(sourceSchema, await resultOf(query));
  const restaurant = source?.restaurants[0];
  return restaurant && trainingAt(source, restaurant, restaurantDay(restaurant.timeZone, now));
}
