import { ALLERGEN_LABELS } from '../../domain/menu/allergens.ts';
import { fold } from '../../domain/menu/fold.ts';
import {
  readFreeMark,
  readMark,
  VARIES,
  type Claim,
  type Legend,
} from '../fields/allergen-cells.ts';
import { readAllergenList, type AllergenList } from '../fields/allergen-list.ts';
import { spelledOut } from '../fields/allergen-codes.ts';
import { bareAllergens } from '../fields/bare-allergens.ts';
import type { ImportedItem } from '../reading.ts';
import { indexOfField, type Column, type TableKey } from './column.ts';
import {
  containing,
  listOfCodes,
  listsInBrackets,
  listsInDescription,
  listsOfCrossContact,
} from './stated-in-words.ts';
import type { Row } from '../formats/content.ts';

type OnUnread = (text: string) => void;

/** What a row's allergen cells and its other words list. `onUnread` hears of the words that name none. */
export function rowAllergens(
  { cells, asLists = cells }: Row,
  { columns, legend, dietKey }: TableKey,
  { id, name, description = '', ingredients = '' }: ImportedItem,
  onUnread: OnUnread,
) {
  const lists = asLists.flatMap((cell, index): AllergenList | AllergenList[] => {
    const column = columns[index];
    if (!cell) return [];
    if (column?.holds === 'allergen-list')
      return readAllergenList(spelledOut(cell, dietKey.codes), column.status, dietKey.foods);
    if (column?.holds === 'marks')
      return { claims: claimsIn(cell, column, legend, onUnread), said: [], unread: [] };
    // What we exported is read as it stands.
    return id ? [] : listsOfCrossContact(cells[index] ?? '', dietKey);
  });
  if (!id) {
    const worded = (['name', 'description', 'price'] as const).flatMap(
      (field) => cells[indexOfField(columns, field)] ?? [],
    );
    const listed = [name, description, ingredients].flatMap((text) =>
      listsInDescription(text, dietKey),
    );
    const bracketed = worded.flatMap((text) => listsInBrackets(text, dietKey).lists);
    const bare = containing(description.includes(',') ? bareAllergens(description) : []);
    lists.push(...listed, ...bracketed, bare, listOfCodes(worded, dietKey));
  }
  new Set(lists.flatMap(({ unread }) => unread)).forEach((text) => onUnread(text));
  // What can be left out is stored, and is checked with the item's other words.
  const otherWords = cells.filter((cell, index) => {
    const holds = columns[index]?.holds;
    return (
      cell.length > 2 &&
      (holds === 'allergen-list' || (holds === 'marks' && readMark(cell, legend) !== 'removable'))
    );
  });
  const [claims, said] = [lists.flatMap((list) => list.claims), lists.flatMap((list) => list.said)];
  return { claims, said, otherWords };
}

function claimsIn(
  cell: string,
  column: Column & { holds: 'marks' },
  legend: Legend,
  onUnread: OnUnread,
): Claim[] {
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
