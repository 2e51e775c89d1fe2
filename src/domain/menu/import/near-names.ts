import { distance } from 'fastest-levenshtein';
import type { Item } from '../item.ts';
import { dishKey } from './namesakes.ts';

/** Every name is compared with every item, so a wholesale change is matched by dish alone. */
const MAX_COMPARISONS = 100_000;

/** For each name, an item that it may be under another spelling. No item is offered twice. */
export function nearNames(names: string[], items: Item[]): Map<string, Item> {
  const near = new Map<string, Item>();
  const taken = new Set<Item>();
  for (const [name, candidates] of nearItems(names, items)) {
    const item = candidates.find((one) => !taken.has(one));
    if (!item) continue;
    near.set(name, item);
    taken.add(item);
  }
  return near;
}

/** For each name, every item that it may be. */
export function nearItems(names: string[], items: Item[]): Map<string, Item[]> {
  if (names.length * items.length > MAX_COMPARISONS) {
    const byDish = Map.groupBy(items, ({ name }) => dishKey(name));
    return new Map(names.map((name) => [name, byDish.get(dishKey(name)) ?? []]));
  }
  const keyed = items.map((item) => ({ item, key: dishKey(item.name) }));
  const nearTo = (wanted: string) =>
    keyed.filter(({ key }) => areNear(wanted, key)).map(({ item }) => item);
  return new Map(names.map((name) => [name, nearTo(dishKey(name))]));
}

function areNear(a: string, b: string): boolean {
  const holds = (long: string, short: string) => ` ${long} `.includes(` ${short} `);
  return holds(a, b) || holds(b, a) || distance(a, b) <= Math.min(a.length, b.length) / 5;
}
