import type { Reading } from '../../src/menu-reader/reading.ts';

/** A line for each item, with a question mark on what it may contain. */
export function summary({ items, origins }: Reading): string[] {
  return items.map(({ name, allergens = {} }, index) => {
    const marks = Object.entries(allergens).flatMap(([allergen, status]) =>
      status === 'unknown' ? [] : `${allergen}${status === 'may_contain' ? '?' : ''}`,
    );
    const check = origins[index]?.needsCheck.includes('allergens') ? ['(check)'] : [];
    return [`${name}:`, ...marks, ...check].join(' ');
  });
}
