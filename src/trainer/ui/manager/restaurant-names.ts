import { listed } from '../../../domain/wording.ts';
import type { Workspace } from '../../../domain/team/workspace.ts';

/** Those of the restaurants that this person can see, in words. */
export function restaurantNames({ restaurants }: Workspace, ids: (string | null)[]): string {
  return listed(restaurants.filter(({ id }) => ids.includes(id)).map(({ name }) => name));
}
