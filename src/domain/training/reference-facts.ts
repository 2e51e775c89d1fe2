import { entriesIn } from '../reference/entry.ts';
import { arrivalOf } from './arrival.ts';
import type { Fact } from './course.ts';
import type { TaughtItem } from './taught-item.ts';

/** One fact for each grape or term, however many items have it. The first of them is its example. */
export function referenceFacts(items: TaughtItem[]): Fact[] {
  const facts = new Map<string, Fact>();
  for (const item of items) {
    // A blend is told by its first grape.
    for (const entry of entriesIn(item).slice(0, item.kind === 'wine' ? 1 : undefined)) {
      const itemId = `${entry.is}-${entry.id}`;
      if (facts.has(itemId)) continue;
      facts.set(itemId, {
        key: `${itemId}:reference`,
        version: '',
        itemId,
        isAllergen: false,
        isPriority: false,
        ...arrivalOf(item),
        item,
        topic: 'reference',
        entry,
      });
    }
  }
  return [...facts.values()];
}
