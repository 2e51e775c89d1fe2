import { isMarked, type Allergen } from '../allergens.ts';
import { changesBetween, type Change } from '../changes.ts';
import { nameKey } from '../fold.ts';
import { blankItem, DETAIL_LABELS, type Detail, type Item, type Kind } from '../item.ts';
import { applyRow, coverageOf } from './apply-row.ts';
import { settleDuplicates, type Duplicate, type Settlement } from './duplicates.ts';
import { guessKind } from './guess-kind.ts';
import { matchItems } from './match-items.ts';
import type { ImportedItem } from './reading.ts';
import { most } from './words.ts';

export interface Choices {
  /** A sheet brings allergens to the dishes it names. A menu brings everything. */
  isAllergenSheet: boolean;
  /** The kind of the new items, where the manager overrules the guess. */
  kind?: Kind;
  /** Whether an allergen that the file no longer marks becomes unknown. */
  clearsUnmarked?: boolean;
  settlements: Record<string, Settlement>;
  /** A row's name, and the id of the item that it is under another spelling. */
  renamed: Record<string, string>;
}

export interface Plan {
  /** With no id yet. */
  added: Item[];
  changed: { item: Item; changes: Change[] }[];
  unchanged: number;
  /** Items with an allergen that the file has a place for, and leaves unmarked. */
  unmarked: { name: string; allergens: Allergen[] }[];
  /** On the menu, and not in the file. */
  missing: Item[];
  duplicates: Duplicate[];
  refused: { text: string; reason: string }[];
}

const SHEET_DETAILS: Detail[] = ['ingredients', 'leaveOut'];

export function looksLikeAllergenSheet(rows: ImportedItem[]): boolean {
  return (
    rows.some((row) => row.allergens) &&
    !most(rows, (row) => (row.id ?? row.price ?? row.glassPrice ?? row.bottlePrice) !== undefined)
  );
}

/** What importing the rows would do to a menu. */
export function planImport(file: ImportedItem[], menu: Item[], choices: Choices): Plan {
  const { isAllergenSheet, settlements, renamed } = choices;
  const { rows, duplicates } = settleDuplicates(file, settlements, isAllergenSheet);
  const coverage = coverageOf(file);
  const targets = targetsOf(rows, menu, renamed, isAllergenSheet);
  const found = new Set([...targets.values()].flat());
  const missing = menu.filter((item) => !found.has(item));
  const plan: Plan = {
    added: [],
    changed: [],
    unchanged: 0,
    unmarked: [],
    missing,
    duplicates,
    refused: [],
  };

  for (const row of rows) {
    for (const before of targets.get(row) ?? [undefined]) {
      // A sheet fills blanks. It replaces ingredients only where it is plain which dish it means.
      const replaces = (key: Detail) =>
        SHEET_DETAILS.includes(key) && targets.get(row)?.length === 1;
      const details =
        before && isAllergenSheet
          ? coverage.details.filter((key) => row[key] && (replaces(key) || !before[key]))
          : coverage.details;
      const start = before ?? blankItem('', choices.kind ?? guessKind(row));
      const applied = applyRow(start, row, { ...coverage, details }, choices.clearsUnmarked);

      if (!applied.ok) {
        const faults = Object.entries(applied.fields).map(
          ([key, fault]) => `${DETAIL_LABELS[key as Detail]}: ${fault}.`,
        );
        plan.refused.push({ text: row.name.slice(0, 120), reason: faults.join(' ') });
      } else if (!before) {
        plan.added.push(applied.value);
      } else {
        const allergens = coverage.allergens.filter(
          (allergen) =>
            isMarked(before, allergen) &&
            !isMarked({ allergens: row.allergens ?? {} }, allergen) &&
            !row.claimedFree?.includes(allergen),
        );
        if (allergens.length > 0 && !row.id) plan.unmarked.push({ name: before.name, allergens });
        const changes = changesBetween(before, applied.value);
        if (changes.length > 0) plan.changed.push({ item: applied.value, changes });
        else plan.unchanged += 1;
      }
    }
  }
  return plan;
}

/** A row is one item, except that a sheet's only row of a name speaks for every dish of that name. */
function targetsOf(
  rows: ImportedItem[],
  menu: Item[],
  renamed: Choices['renamed'],
  isAllergenSheet: boolean,
): Map<ImportedItem, Item[]> {
  const matches = matchItems(rows, menu, renamed);
  const targets = new Map([...matches].map(([row, item]) => [row, [item]]));
  if (!isAllergenSheet) return targets;

  const taken = new Set(matches.values());
  const rowsByName = Map.groupBy(rows, ({ name }) => nameKey(name));
  for (const item of menu.filter((entry) => !taken.has(entry))) {
    const [row, another] = rowsByName.get(nameKey(item.name)) ?? [];
    if (row && !another && !row.producer) targets.get(row)?.push(item);
  }
  return targets;
}
