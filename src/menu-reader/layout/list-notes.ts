import type { Allergen } from '../../domain/menu/allergens.ts';
import type { AllergenList } from '../fields/allergen-list.ts';
import { bareAllergens } from '../fields/bare-allergens.ts';
import { withPlainLeads } from '../fields/cross-contact.ts';
import { settleStatements } from '../fields/diet-cells.ts';
import { claimedIn } from '../fields/diet-marks.ts';
import type { Stated } from '../reading.ts';
import type { ListKey } from './list-key.ts';
import {
  containing,
  listOf,
  listOfCodes,
  listsInBrackets,
  listsInDescription,
  listsOfCrossContact,
  WARNING,
} from './stated-in-words.ts';

const RUNS_ON =
  /(?:[,&:]|\b(?:and|or|with|of|from|no|without|contains?|contener|y|o|con|de|sin))$/i;

/** A line that starts by warning, or is a list of allergens, as no item's name is. */
export const isAllergenNote = (text: string) =>
  withPlainLeads(text.slice(0, 200))
    .replace(/^(?:\d\d?[.)] )?[^\p{L}\d\p{Sc}]*(?:this (?:dish|item) )?/iu, '')
    .search(WARNING) === 0 ||
  (/^[([]|^[^([]*,/.test(text) && bareAllergens(text).length > 0);

/** What an item of a list has of allergens and diets. `marked` are all its words, with their marks. */
export function statedInNotes(
  { title, notes, marked }: { title: string; notes: string[]; marked: string[] },
  key: ListKey,
  onUnread: (word: string) => void,
): Stated {
  const lists = [
    ...listsOfCrossContact(title, key),
    ...listsInDescription(title, key),
    ...[title, ...marked.filter((text) => text.startsWith(title))].flatMap(
      (text) => listsInBrackets(text, key).lists,
    ),
    ...notes.flatMap((note) => listsIn(note, key)),
    listOfCodes([title, ...notes, ...marked], key),
  ];
  const spokenOf = new Set(lists.flatMap(({ claims }) => claims.map(([allergen]) => allergen)));
  lists.push(containing(onOwnLines(marked).filter((allergen) => !spokenOf.has(allergen))));
  new Set(lists.flatMap(({ unread }) => unread)).forEach((word) => onUnread(word));
  return settleStatements(
    lists.flatMap(({ claims }) => claims),
    [...lists.flatMap(({ said }) => said), ...marked.flatMap((text) => claimedIn(text, key))],
  );
}

/** Only what a note states outright. A description that mentions butter marks nothing. */
function listsIn(text: string, key: ListKey): AllergenList[] {
  const { lists, rest } = listsInBrackets(withPlainLeads(text), key);
  const start = rest.search(WARNING);
  const list = start < 0 ? listWithNoLead(rest, key) : listOf(rest.slice(start), key);
  return list ? [...lists, list] : lists;
}

/** Such a note counts only if it is nothing but allergens: "milk, eggs and fish" or "nut-free". */
function listWithNoLead(note: string, key: ListKey): AllergenList | undefined {
  const allergens = bareAllergens(note.replace(/^(?:allergens?|al[eé]rgenos?) /i, ''));
  if (allergens.length > 0) return containing(allergens);
  if (/\p{L} \p{L}/u.test(note.replace(/tree nut/i, ''))) return undefined;
  const list = listOf(note, { ...key, codes: new Map() });
  return list.unread.length + list.said.length > 0 ? undefined : list;
}

/** A printed description's lines are joined into one note, though one of them may be its allergens. */
function onOwnLines([, ...lines]: string[]): Allergen[] {
  return lines.flatMap((text, index) => {
    if (RUNS_ON.test(lines[index - 1] ?? '') || /^\p{Ll}[^,]*$/u.test(text)) return [];
    return bareAllergens(text);
  });
}
