import { allergensNamedIn, foldAllergenText } from '../../domain/menu/allergen-words.ts';
import type { SkipReason } from '../remark.ts';
import { itemFromCells } from './item-from-words.ts';
import { isPriced } from './pricing.ts';
import type { HeadingRow, Row, SkippedRow } from './row.ts';

const USED: SkipReason['code'][] = ['section_heading', 'legend', 'repeated_headings'];
/** Their numbers are a street's, a page's or a sum, or are on an item already. */
const NOT_PRICED: SkipReason['code'][] = ['contact_details', 'page_furniture', 'total', 'repeat'];
/** No one line of a menu is longer, and a cell may be far longer. */
const MOST_LOOKED_AT = 300;

export const wasUsed = (row: SkippedRow | HeadingRow) =>
  row.is === 'heading' || USED.includes(row.reason.code);

/** It holds a price or names an allergen, so it may be a dish or a warning that was missed. */
function mayMatter({ cells, reason }: SkippedRow): boolean {
  const text = cells.join(' ').slice(0, MOST_LOOKED_AT);
  return (
    allergensNamedIn(foldAllergenText(text)).length > 0 ||
    (!NOT_PRICED.includes(reason.code) &&
      (/\p{Sc} ?\d|\d[.,]\d\d\b/u.test(text) || isPriced(itemFromCells([text]))))
  );
}

/** The lines that became no item: those that may matter, the rest that were left out, then the used. */
export function skippedLines(rows: Row[]): (SkippedRow | HeadingRow)[] {
  const ranks = Map.groupBy(
    rows.filter((row) => row.is !== 'item'),
    (row) => (row.is === 'heading' || wasUsed(row) ? 'used' : mayMatter(row) ? 'first' : 'rest'),
  );
  return (['first', 'rest', 'used'] as const).flatMap((rank) => ranks.get(rank) ?? []);
}
