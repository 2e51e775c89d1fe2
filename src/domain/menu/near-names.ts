import { distance } from 'fastest-levenshtein';
import { nameKey } from './fold.ts';
import type { Item } from './item.ts';

/** A typo is found by comparing every name with every item. Past this, only whole words count. */
const MAX_COMPARISONS = 100_000;
/** A word in more names than this tells none of them apart. */
const MOST_SHARING = 50;
const FILLERS = new Set(['a', 'and', 'de', 'in', 'la', 'of', 'on', 'the', 'with']);

/** "Rice Pudding (cup)" is a size of "Rice Pudding". */
export const dishKey = (name: string) => nameKey(name.replace(/\([^()]*\)/g, '')) || nameKey(name);

function wordsOf(name: string) {
  const key = dishKey(name);
  const words = key.split(' ').filter((word) => !FILLERS.has(word));
  return { key, stems: new Set(words.map((word) => word.replace(/(?<=...)(ed|es|e|s)$/, ''))) };
}

/**
 * Finds the items that a name may mean, the likeliest first. One `isNear` when either name has all of
 * the other's words, or they are a typo apart. The rest only share a word.
 */
function matcherFor<T extends Item>(items: T[], nameCount: number) {
  const entries = items.map((item) => ({ item, ...wordsOf(item.name) }));
  const byKey = Map.groupBy(entries, ({ key }) => key);
  const byStem = Map.groupBy(
    entries.flatMap((entry) => [...entry.stems].map((stem) => ({ stem, entry }))),
    ({ stem }) => stem,
  );
  const comparesAll = nameCount * items.length <= MAX_COMPARISONS;

  return (name: string) => {
    const { key, stems } = wordsOf(name);
    const sharing = [...stems].flatMap((stem) => {
      const holders = byStem.get(stem) ?? [];
      return holders.length > MOST_SHARING ? [] : holders.map(({ entry }) => entry);
    });
    return [...new Set(comparesAll ? entries : [...(byKey.get(key) ?? []), ...sharing])]
      .map((entry) => {
        const shared = [...stems].filter((stem) => entry.stems.has(stem)).length;
        const isNear =
          (shared > 0 && shared === Math.min(stems.size, entry.stems.size)) ||
          distance(key, entry.key) <= Math.min(key.length, entry.key.length) / 5;
        return { item: entry.item, isNear, shared };
      })
      .filter(({ isNear, shared }) => isNear || shared > 0)
      .sort((a, b) => Number(b.isNear) - Number(a.isNear) || b.shared - a.shared);
  };
}

/** For each name, every item that it may be under another spelling. */
export function nearItems<T extends Item>(names: string[], items: T[]): Map<string, T[]> {
  const matchesOf = matcherFor(items, names.length);
  const nearTo = (name: string) =>
    matchesOf(name).flatMap(({ item, isNear }) => (isNear ? item : []));
  return new Map(names.map((name) => [name, nearTo(name)]));
}

/** The near items, then any that share a word: "fried calamari" may be "Crispy Calamari". */
export function resemblingItems(names: string[], items: Item[]): Map<string, Item[]> {
  const matchesOf = matcherFor(items, names.length);
  return new Map(names.map((name) => [name, matchesOf(name).map(({ item }) => item)]));
}

/** For each name, one near item. No item is offered twice. */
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
