import * as z from 'zod/mini';
import { ALLERGENS, MOST_SEVERE_FIRST } from '../../domain/menu/allergens.ts';
import { row } from '../../domain/rows.ts';
import { rpc } from './client.ts';

const statuses = z.partialRecord(z.enum(ALLERGENS), z.enum(MOST_SEVERE_FIRST));

const changesSchema = z.object({
  count: z.number(),
  /** The latest of `count`. `was` and `allergens` hold only the allergens that changed. */
  items: z.array(
    row({
      id: z.string(),
      menuId: z.string(),
      name: z.string(),
      isSpecial: z.boolean(),
      isServed: z.boolean(),
      changedAt: z.string(),
      was: statuses,
      allergens: statuses,
    }),
  ),
});

export type AllergenChanges = z.infer<typeof changesSchema>;

export async function fetchAllergenChanges(restaurant: string): Promise<AllergenChanges> {
  return z.parse(changesSchema, await rpc('recent_allergen_changes', { restaurant }));
}
