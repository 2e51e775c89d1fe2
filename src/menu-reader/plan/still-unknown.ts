// A chart gives most dishes the same new reason to ask the kitchen, which is worth saying only once.
import type { Allergen } from '../../domain/menu/allergens.ts';
import type { AllergenState, Change } from '../../domain/menu/changes.ts';

const STATES = ['unknown', 'no_column', 'in_doubt'] as const;

export interface StillUnknown {
  reason: (typeof STATES)[number];
  allergens: Allergen[];
  /** In how many items, for each of them. */
  count: number;
}

const reasonIn = ({ code }: AllergenState) => STATES.find((state) => state === code);

/** Staff ask the kitchen before it and after it. */
function asStillUnknown(change: Change) {
  if (!('allergen' in change) || !reasonIn(change.from)) return [];
  const [{ allergen }, reason] = [change, reasonIn(change.to)];
  return reason ? [{ change, allergen, reason }] : [];
}

/** Takes such changes out of the items, where several items share them. */
export function liftStillUnknown<T extends { changes: Change[] }>(changed: T[]) {
  const all = changed.flatMap(({ changes }) => changes.flatMap(asStillUnknown));
  const shared = [
    ...Map.groupBy(all, ({ allergen, reason }) => `${allergen} ${reason}`).values(),
  ].filter((group) => group.length > 1);
  const lifted = new Set<Change>(shared.flat().map(({ change }) => change));

  const lines = new Map<string, StillUnknown>();
  for (const group of shared) {
    if (!group[0]) continue;
    const [{ allergen, reason }, count] = [group[0], group.length];
    const key = `${reason} ${count}`;
    lines.set(key, { reason, count, allergens: [...(lines.get(key)?.allergens ?? []), allergen] });
  }
  return {
    stillUnknown: [...lines.values()].sort((a, b) => b.count - a.count),
    items: changed.map((item) => ({
      ...item,
      changes: item.changes.filter((change) => !lifted.has(change)),
    })),
  };
}
