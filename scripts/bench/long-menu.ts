import { randomUUID } from 'node:crypto';
import type { Item } from '../../src/domain/menu/item.ts';
import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';

/** The sample menu over and over, each time with names of its own. */
export function longMenu(count: number): Item[] {
  const copies = Array.from({ length: Math.ceil(count / sampleMenu.length) }, (_, copy) => {
    const own = (name: string) => `${name} No. ${copy + 1}`;
    return sampleMenu.map((item) => ({
      ...item,
      id: randomUUID(),
      name: own(item.name),
      pairings: item.pairings.map(own),
    }));
  });
  return copies.flat().slice(0, count);
}
