import { assert } from 'vitest';
import type { Page } from '../../src/menu-reader/formats/pages.ts';
import { layOutChart } from '../../src/menu-reader/layout/chart/lay-out-chart.ts';
import type { Reading } from '../../src/menu-reader/reading.ts';

export function chartOn(pages: Page[]) {
  const file = layOutChart(pages, []);
  assert(file, 'The pages were not taken for a chart');
  return file;
}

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

export const read = (...pages: Page[]) => chartOn(pages).read();
export const dishes = (...pages: Page[]) => summary(read(...pages));
export const reasons = (remarks: { reason: { code: string } }[]) =>
  remarks.map(({ reason }) => reason.code);

export const flagged = (lines: string[]) => lines.map((line) => `${line} (check)`);
