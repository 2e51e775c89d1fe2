import { ALLERGEN_LABELS, allergensThatAre } from './allergens.ts';
import type { Item } from './item.ts';

const LABEL = `(?:${Object.values(ALLERGEN_LABELS).join('|')})`;
const LABELS = `${LABEL}(?:, ${LABEL})*(?=:)`;
const BETWEEN_NOTES = new RegExp(`; (?=${LABELS})`);
const HEADING = new RegExp(`^${LABELS}`);

/** A note such as `Gluten: croutons` would read as a promise, so it shows only while that is removable. */
export function whatToLeaveOut(item: Pick<Item, 'leaveOut' | 'allergens'>): string {
  const removable = allergensThatAre('removable', item).map((one) => ALLERGEN_LABELS[one]);
  const notes = item.leaveOut.split(BETWEEN_NOTES).flatMap((note) => {
    const named = HEADING.exec(note)?.[0].split(', ');
    if (!named) return note;
    const still = named.filter((label) => removable.includes(label));
    return still.length > 0 ? note.replace(HEADING, still.join(', ')) : [];
  });
  return notes.join('; ');
}
