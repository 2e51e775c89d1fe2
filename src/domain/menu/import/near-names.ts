import { distance } from 'fastest-levenshtein';
import { nameKey } from '../fold.ts';
import type { Item } from '../item.ts';

/** Every new name is compared with every missing one, so a wholesale change is left alone. */
const MAX_COMPARISONS = 100_000;

/** For each new name, the item missing from the file that it may be under another spelling. */
export function nearNames(names: string[], missing: Item[]): Map<string, Item> {
  const near = new Map<string, Item>();
  if (names.length * missing.length > MAX_COMPARISONS) return near;

  const left = new Map(missing.map((item) => [item, nameKey(item.name)]));
  for (const name of names) {
    const key = nameKey(name);
    const [item] = [...left].find(([, other]) => areNear(key, other)) ?? [];
    if (item && left.delete(item)) near.set(name, item);
  }
  return near;
}

function areNear(a: string, b: string): boolean {
  const holds = (long: string, short: string) => ` ${long} `.includes(` ${short} `);
  return holds(a, b) || holds(b, a) || distance(a, b) <= Math.min(a.length, b.length) / 5;
}
