import { reasonsToCheck } from '../../../domain/menu/reasons-to-check.ts';
import { allergenWarnings } from '../../../domain/menu/ingredient-hints.ts';
import type { SavedItem } from '../../../domain/team/workspace.ts';

export function checkItem(item: SavedItem) {
  const hints = allergenWarnings(item);
  return { item, hints, toCheck: reasonsToCheck(item, hints) };
}

export type CheckedItem = ReturnType<typeof checkItem>;
