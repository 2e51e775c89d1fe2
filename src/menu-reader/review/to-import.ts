import type { CorrectedReading } from '../plan/plan-reading.ts';
import type { Read } from '../read-content.ts';
import { isItem, type Row } from './row.ts';

/** What the review leaves for the plan. */
export function toImport(reading: Read, rows: Row[]): CorrectedReading {
  const items = rows.filter(isItem);
  return {
    ...reading,
    items: items.flatMap(({ item, isUnticked }) => (isUnticked ? [] : item)),
    unticked: items.flatMap(({ item, isUnticked }) => (isUnticked ? item : [])),
    asRead: reading.items,
  };
}
