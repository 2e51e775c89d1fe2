import { exactly, fold } from '../../domain/menu/fold.ts';
import type { Row } from '../formats/content.ts';
import { most } from '../most.ts';
import type { SkipReason } from '../remark.ts';
import { asideIn } from './asides.ts';
import { indexOfField, type Column } from './column.ts';
import { headingBeforeRemark, headingText, isInCapitals, looksLikeHeading } from './headings.ts';
import { isAllergenNote } from './list-notes.ts';
import { offMenuTest } from './off-menu.ts';
import { joined } from './table-key.ts';

const TOTAL = exactly('(?:sub ?|grand )?totals?|summe');
/** After "Salad:", fewer words or a list of them would be a dish's. */
const SENTENCE = /: (?:[^ ,]+ ){3}/;

/** Why a row is no item. A heading also starts a section. */
interface Role {
  reason: SkipReason;
  section?: string;
}

const heading = (text: string): Role => ({
  reason: { code: 'section_heading' },
  section: headingText(text),
});

/** Tells the rows of a table that are no items from those that are. */
export function rowSorter(headings: string[], body: Row[], columns: Column[]) {
  const nameIndex = indexOfField(columns, 'name');
  const sectionIndex = indexOfField(columns, 'section');
  const idIndex = indexOfField(columns, 'id');
  const namesAreInCapitals = most(body, ({ cells }) => isInCapitals(cells[nameIndex] ?? ''));
  const namesEndInColons = most(body, ({ cells }) => cells[nameIndex]?.endsWith(':') === true);
  const whyOffMenu = offMenuTest(headings);
  // Headings that are merged over two rows stand in both.
  const repeatsHeadings = (cells: string[]) =>
    joined(cells) === joined(headings) ||
    (cells === body[0]?.cells &&
      Boolean(cells[nameIndex]) &&
      cells[nameIndex] === headings[nameIndex]);

  function roleOfOneCell(text: string, index: number): Role | undefined {
    const aside = asideIn(text);
    const isHeading =
      index === nameIndex
        ? looksLikeHeading(text, namesAreInCapitals)
        : index === 0 || index === sectionIndex;
    if (aside && !(isHeading && aside.code === 'contact_details')) return { reason: aside };
    if (isAllergenNote(text)) return { reason: { code: 'note_to_guests' } };
    const lead = index === nameIndex ? headingBeforeRemark(text, SENTENCE.test(text)) : undefined;
    return lead ? heading(lead) : isHeading ? heading(text) : undefined;
  }

  return function roleOf(cells: string[], isLegend: boolean): Role | undefined {
    const name = cells[nameIndex] ?? '';
    const filled = cells.filter(Boolean);
    const isOurs = Boolean(cells[idIndex]);
    if (repeatsHeadings(cells) && !isOurs) return { reason: { code: 'repeated_headings' } };
    if (isLegend) return { reason: { code: 'legend' } };
    if (!isOurs && TOTAL.test(fold(name || (cells[0] ?? '')))) return { reason: { code: 'total' } };

    const alone = filled.length === 1 && roleOfOneCell(joined(cells), cells.findIndex(Boolean));
    if (alone) return alone;
    if (!/[\p{L}\p{N}]/u.test(name)) return { reason: { code: 'no_name' } };
    if (isOurs) return undefined;
    // "Salads:" with a remark beside it, where a dish would have a price or marks.
    const remark = filled.length === 2 ? filled.find((cell) => cell !== name) : undefined;
    if (name.endsWith(':') && !namesEndInColons && /\p{L}{2} \p{L}/u.test(remark ?? ''))
      return heading(name);
    const reason = whyOffMenu(cells);
    return reason && { reason };
  };
}
