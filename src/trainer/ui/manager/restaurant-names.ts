import type { Workspace } from '../../../domain/team/workspace.ts';
import { listed } from '../../words/format.ts';

/** Those of the restaurants that this person can see, in words. */
export function restaurantNames({ restaurants }: Workspace, ids: (string | null)[]): string {
  return listed(restaurants.filter(({ id }) => ids.includes(id)).map(({ name }) => name));
}
