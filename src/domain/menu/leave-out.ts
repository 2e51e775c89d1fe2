import { ALLERGEN_LABELS, allergensThatAre, type Allergen } from './allergens.ts';
import type { Item } from './item.ts';

const LABEL = `(?:${Object.values(ALLERGEN_LABELS).join('|')})`;
const LABELS = `${LABEL}(?:, ${LABEL})*(?=:)`;
const BETWEEN_NOTES = new RegExp(`; (?=${LABELS})`);
const HEADING = new RegExp(`^${LABELS}`);

/**
 * A note such as `Gluten: croutons` would read as a promise, so it shows only while that is removable.
 * It is stored under an English label, and a screen gives its own as `labelOf`.
 */
export function whatToLeaveOut(
  item: Pick<Item, 'leaveOut' | 'allergens'>,
  labelOf = (allergen: Allergen) => ALLERGEN_LABELS[allergen],
): string {
  const removable = allergensThatAre('removable', item);
  const notes = item.leaveOut.split(BETWEEN_NOTES).flatMap((note) => {
    const named = HEADING.exec(note)?.[0].split(', ');
    if (!named) return note;
    const still = named.flatMap((label) =>
      removable.filter((one) => ALLERGEN_LABELS[one] === label),
    );
    return still.length > 0 ? note.replace(HEADING, still.map(labelOf).join(', ')) : [];
  });
  return notes.join('; ');
}
