import type { AllergenList } from '../fields/allergen-list.ts';
import { withPlainLeads } from '../fields/cross-contact.ts';
import { settleStatements } from '../fields/diet-cells.ts';
import { claimedIn } from '../fields/diet-marks.ts';
import type { Stated } from '../reading.ts';
import type { ListKey } from './list-key.ts';
import { listOf, listOfCodes, listsOfCrossContact } from './stated-in-words.ts';

const ALLERGEN_NOTE =
  /\b(?:(?:does not|not|no) )?(?:(?:allergens?|al[eé]rgenos?):|(?:may )?contains?\b|contienen?\b)/i;

/** A line that starts by warning, which no item's name does. */
export const isAllergenNote = (text: string) =>
  withPlainLeads(text.slice(0, 200))
    .replace(/^[^\p{L}]+|^this (?:dish|item) /iu, '')
    .search(ALLERGEN_NOTE) === 0;

/** What an item of a list has of allergens and diets. `marked` are all its words, with their marks. */
export function statedInNotes(
  { title, notes, marked }: { title: string; notes: string[]; marked: string[] },
  key: ListKey,
  onUnread: (word: string) => void,
): Stated {
  const lists = [
    ...listsOfCrossContact(title, key),
    ...notes.flatMap((note) => listIn(note, key) ?? []),
    listOfCodes([title, ...notes, ...marked], key),
  ];
  new Set(lists.flatMap(({ unread }) => unread)).forEach((word) => onUnread(word));
  return settleStatements(
    lists.flatMap(({ claims }) => claims),
    [...lists.flatMap(({ said }) => said), ...marked.flatMap((text) => claimedIn(text, key))],
  );
}

/** Only what a note states outright. A description that mentions butter marks nothing. */
function listIn(text: string, key: ListKey): AllergenList | undefined {
  const note = withPlainLeads(text);
  const start = note.search(ALLERGEN_NOTE);
  if (start >= 0) return listOf(note.slice(start), key);
  // With no such word, a note counts only if it is nothing but allergens: "milk, eggs, fish".
  if (/\p{L} \p{L}/u.test(note.replace(/tree nut/i, ''))) return undefined;
  const list = listOf(note, { ...key, codes: new Map() });
  return list.unread.length + list.said.length > 0 ? undefined : list;
}
