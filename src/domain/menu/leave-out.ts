import { ALLERGEN_LABELS, ALLERGENS, allergensThatAre, type Allergen } from './allergens.ts';
import type { Item } from './item.ts';

const LABEL = `(?:${Object.values(ALLERGEN_LABELS).join('|')})`;
const LABELS = `${LABEL}(?:, ${LABEL})*(?=:)`;
const BETWEEN_NOTES = new RegExp(`; (?=${LABELS})`);
const HEADING = new RegExp(`^${LABELS}`);

type LabelOf = (allergen: Allergen) => string;

/** A note is stored under English labels, and a screen gives its own. Those not `shown` are dropped. */
export function relabelled(text: string, labelOf: LabelOf, shown: readonly Allergen[] = ALLERGENS) {
  const notes = text.split(BETWEEN_NOTES).flatMap((note) => {
    const named = HEADING.exec(note)?.[0].split(', ');
    if (!named) return note;
    const still = named.flatMap((label) => shown.filter((one) => ALLERGEN_LABELS[one] === label));
    return still.length > 0 ? note.replace(HEADING, still.map(labelOf).join(', ')) : [];
  });
  return notes.join('; ');
}

/** A note such as `Gluten: croutons` would read as a promise, so it shows only while that is removable. */
export const whatToLeaveOut = (
  item: Pick<Item, 'leaveOut' | 'allergens'>,
  labelOf: LabelOf = (allergen) => ALLERGEN_LABELS[allergen],
) => relabelled(item.leaveOut, labelOf, allergensThatAre('removable', item));
