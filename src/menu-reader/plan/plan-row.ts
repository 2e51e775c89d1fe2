import { isReworded, makesPromises, WORDING } from '../../domain/menu/allergen-rules.ts';
import { asOwn, MAX_PARTS, type OwnMarks } from '../../domain/menu/component.ts';
import { componentFaults } from '../../domain/menu/component-form.ts';
import type { CheckedDetails, Faults } from '../../domain/menu/faults.ts';
import type { Detail, Item } from '../../domain/menu/item.ts';
import { lapsesWithout } from '../../domain/menu/kitchen-change.ts';
import { translatedFromAfter } from '../../domain/menu/spanish-description.ts';
import type { ImportedItem } from '../reading.ts';
import { withAllergens } from './allergens-after.ts';
import type { Choices } from './choices.ts';
import type { Coverage } from './coverage.ts';
import { withDetails } from './details-after.ts';
import { withDiets } from './diets-after.ts';
import { inOwnTerms } from './own-terms.ts';
import type { Pantry } from './pantry.ts';

export interface PlannedRow {
  /** As it is stored, and as the row leaves it. Both have their own marks. */
  was: Item;
  item: Item;
  /** The row and its file, as they speak of those. */
  row: ImportedItem;
  coverage: Coverage;
  /** Names this very change of words, where it would withdraw a promise. */
  rewording?: string;
}

/** What one row does to a dish, or to a component seen as one. Of its details it takes only `details`. */
export function planRow(
  saved: Item & Partial<OwnMarks>,
  given: ImportedItem,
  details: Detail[],
  file: { coverage: Coverage; choices: Choices; pantry: Pantry },
): CheckedDetails<PlannedRow> {
  const { choices, pantry } = file;
  const was = asOwn(saved);
  // A sheet erases nothing.
  const named =
    given.parts ?? (file.coverage.hasParts && !choices.isAllergenSheet ? [] : undefined);
  const faults = partFaults(given);
  const detailed = withDetails(was, given, details);
  if (!detailed.ok || faults.parts)
    return { ok: false, faults: { ...(detailed.ok ? {} : detailed.faults), ...faults } };

  const stated = { ...detailed.value, ...(named && pantry.partsNamed(named, was)) };
  const gone = pantry.goneFrom(was, stated);
  // What a part gave is the row's own word once that part has gone, unless the row is our export's.
  const isAsSaved = gone.length === 0 || given.id !== undefined;
  const { row, coverage } = inOwnTerms(given, file.coverage, isAsSaved ? saved : undefined);
  const rewording = rewordingOf(was, stated);
  const isWordingOnly = rewording !== undefined && choices.wordingOnly?.has(rewording);
  const terms = [row, coverage, lapsesWithout(gone), { ...choices, isWordingOnly }] as const;
  const marked = withDiets(was, withAllergens(was, stated, ...terms), ...terms);
  // A stored item knows this better than a cell that may have been left as it was.
  const said =
    was.id === '' && given.translatedFrom ? { translatedFrom: given.translatedFrom } : {};
  const translatedFrom = translatedFromAfter(was, { ...marked, ...said }, isWordingOnly);
  const item = { ...marked, translatedFrom };
  return { ok: true, value: { was, item, row, coverage, rewording } };
}

function partFaults({ parts = [] }: ImportedItem): Faults {
  if (parts.length > MAX_PARTS) return { parts: { code: 'too_many', most: MAX_PARTS } };
  const [fault] = parts.flatMap(
    ({ name }) => componentFaults({ name, ingredients: '' }).name ?? [],
  );
  return fault ? { parts: fault } : {};
}

/** Both wordings are in it, so the manager's word lapses if either changes under them. */
function rewordingOf(was: Item, item: Item): string | undefined {
  if (!isReworded(was, item) || !makesPromises(was)) return undefined;
  return JSON.stringify([was.id, WORDING.map((key) => [was[key], item[key]])]);
}
