import { ALLERGEN_LABELS } from '../../domain/menu/allergens.ts';
import { fold } from '../../domain/menu/fold.ts';
import {
  suggestedBy,
  readFreeMark,
  readMark,
  settleClaims,
  VARIES,
  type Claim,
  type Legend,
} from '../fields/allergen-cells.ts';
import { readAllergenList } from '../fields/allergen-list.ts';
import type { Column } from './columns.ts';
import type { Row } from '../formats/content.ts';

type OnUnread = (text: string) => void;

/** All that one row of a table says of allergens. `onUnread` hears of the words that name none. */
export function rowAllergens(
  { cells, asLists = cells }: Row,
  columns: Column[],
  legend: Legend,
  description: string,
  onUnread: OnUnread,
) {
  const claims = [
    ...asLists.flatMap((cell, index) =>
      cell ? claimsIn(cell, columns[index], legend, onUnread) : [],
    ),
    ...claimsInDescription(description, onUnread),
  ];
  // What can be left out is stored, and is checked with the item's other words.
  const otherWords = cells.filter((cell, index) => {
    const holds = columns[index]?.holds;
    return (
      cell.length > 2 &&
      (holds === 'allergen-list' || (holds === 'marks' && readMark(cell, legend) !== 'removable'))
    );
  });
  return { ...settleClaims(claims), doubted: suggestedBy(otherWords, claims) };
}

function claimsIn(
  cell: string,
  column: Column | undefined,
  legend: Legend,
  onUnread: OnUnread,
): Claim[] {
  if (column?.holds === 'allergen-list') {
    const { claims, unread } = readAllergenList(cell, column.status);
    unread.forEach(onUnread);
    return claims;
  }
  if (column?.holds !== 'marks') return [];

  const mark = column.meaning === 'free' ? readFreeMark(cell) : readMark(cell, legend);
  if (!mark) return [];
  if (mark === 'unknown' && VARIES.test(fold(cell))) onUnread(cell);
  if (column.meaning === 'may_contain') {
    // No cross-contact does not mean none in the recipe.
    if (mark === 'free' || fold(cell) === 'n a') return [];
    return column.allergens.map((allergen) => [
      allergen,
      mark === 'unknown' ? mark : 'may_contain',
    ]);
  }
  return column.allergens.map((allergen) => [allergen, mark]);
}

/** A till has no field for allergens, so they are often written at the end of the description. */
function claimsInDescription(description: string, onUnread: OnUnread): Claim[] {
  const noted = /\ballergens?:(.*)/i.exec(description)?.[1] ?? '';
  // The sentences after the list may be about anything.
  readAllergenList(noted.split('.')[0] ?? '', 'contains').unread.forEach(onUnread);
  return readAllergenList(noted, 'contains').claims;
}

/** A grid may say what has to come off, as in `O - croutons`. */
export function removalNotes(cells: string[], columns: Column[], legend: Legend): string {
  const notes = cells.flatMap((cell, index) => {
    const column = columns[index];
    const what = /^[^-–:(]+[-–:(] ?(.*\p{L}.*?)\)?$/u.exec(cell)?.[1];
    if (column?.holds !== 'marks' || !what || readMark(cell, legend) !== 'removable') return [];
    return `${column.allergens.map((allergen) => ALLERGEN_LABELS[allergen]).join(', ')}: ${what}`;
  });
  return notes.join('; ');
}
