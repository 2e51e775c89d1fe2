import { isPromise, isReworded, makesPromises, WORDING } from '../../domain/menu/allergen-rules.ts';
import { ALLERGENS, isMarked, statusOf, type Allergen } from '../../domain/menu/allergens.ts';
import { changesBetween, type Change } from '../../domain/menu/changes.ts';
import type { Faults } from '../../domain/menu/faults.ts';
import { blankItem, type Detail, type Item, type Kind } from '../../domain/menu/item.ts';
import { coverageOf, softens, withAllergens, withDetails } from './apply-row.ts';
import { settleDuplicates, type Duplicate, type Settlement } from './duplicates.ts';
import { guessKind } from '../fields/guess-kind.ts';
import { matchItems } from './match-items.ts';
import type { ImportedItem } from '../reading.ts';
import { pairSheet, type Pairing, type RowMatch } from './sheet-rows.ts';
import { most } from '../most.ts';

export interface Choices {
  /** A sheet brings allergens to the dishes it names. A menu brings everything. */
  isAllergenSheet: boolean;
  /** The kind of the new items, where the manager overrules the guess. */
  kind?: Kind;
  /** Whether an allergen that the file no longer marks becomes unknown. */
  clearsUnmarked?: boolean;
  /** Whether the file's removable replaces a contains or a may contain. */
  acceptsRemovable?: boolean;
  settlements: Record<string, Settlement>;
  /** A menu row's name, and the id of the item that it is under another spelling. */
  renamed: Record<string, string>;
  /** A sheet row's name, and where it belongs. */
  rowMatches?: ReadonlyMap<string, RowMatch>;
  /** The rewordings that the manager says leave the dish as it is. */
  wordingOnly?: ReadonlySet<string>;
}

export interface Plan {
  /** With no id yet. */
  added: Item[];
  changed: {
    item: Item;
    changes: Change[];
    /** Names this very change of words, where it would withdraw a promise. */
    rewording?: string;
  }[];
  unchanged: number;
  /** How many items lose a free or a removable. */
  withdrawnFrom: number;
  /** Items with an allergen that the file has a column for, and leaves unmarked. */
  unmarked: { name: string; allergens: Allergen[] }[];
  /** Items with a marked allergen that the file calls removable. */
  softened: Plan['unmarked'];
  /** On the menu, and not in the file. */
  missing: Item[];
  /** A sheet's rows that name nothing on the menu, whatever the manager has made of them. */
  unmatched: ImportedItem[];
  /** How many of them wait for the manager. Nothing is saved until none does. */
  undecided: number;
  duplicates: Duplicate[];
  refused: { text: string; faults: Faults }[];
}

const SHEET_DETAILS: Detail[] = ['ingredients', 'leaveOut'];

export function looksLikeAllergenSheet(rows: ImportedItem[]): boolean {
  return (
    rows.some((row) => row.allergens ?? row.isUnsure) &&
    !most(rows, (row) => (row.id ?? row.price ?? row.glassPrice ?? row.bottlePrice) !== undefined)
  );
}

/** What importing the rows would do to a menu. */
export function planImport(
  file: ImportedItem[],
  menu: Item[],
  choices: Choices,
  allergensWithColumn: Allergen[] = [],
): Plan {
  const { isAllergenSheet, settlements, clearsUnmarked, acceptsRemovable } = choices;
  const { rows, duplicates } = settleDuplicates(file, settlements, isAllergenSheet);
  const coverage = coverageOf(file, allergensWithColumn);
  const { pairings, unmatched, undecided } = pair(rows, menu, choices);
  const found = new Set(pairings.map(({ item }) => item));
  const plan: Plan = {
    added: [],
    changed: [],
    unchanged: 0,
    withdrawnFrom: 0,
    unmarked: [],
    softened: [],
    missing: menu.filter((item) => !found.has(item)),
    unmatched,
    undecided,
    duplicates,
    refused: [],
  };

  for (const { row, item: before, isAmbiguous } of pairings) {
    // A sheet fills blanks. It replaces ingredients only where it is plain which dish it means.
    const replaces = (key: Detail) => SHEET_DETAILS.includes(key) && !isAmbiguous;
    const details =
      before && isAllergenSheet
        ? coverage.details.filter((key) => row[key] && (replaces(key) || !before[key]))
        : coverage.details;
    const was = before ?? blankItem('', choices.kind ?? guessKind(row));
    const detailed = withDetails(was, row, details);
    if (!detailed.ok) {
      plan.refused.push({ text: row.name.slice(0, 120), faults: detailed.faults });
      continue;
    }

    const rewording = rewordingOf(was, detailed.value);
    const isWordingOnly = rewording !== undefined && choices.wordingOnly?.has(rewording);
    const item = withAllergens(was, detailed.value, row, coverage, {
      clearsUnmarked,
      acceptsRemovable,
      isWordingOnly,
    });
    if (!before) {
      plan.added.push(item);
      continue;
    }

    const allergens = coverage.allergens.filter(
      (allergen) =>
        isMarked(before, allergen) &&
        !isMarked({ allergens: row.allergens ?? {} }, allergen) &&
        !row.claimedFree?.includes(allergen),
    );
    if (allergens.length > 0 && !row.id) plan.unmarked.push({ name: before.name, allergens });
    const softened = ALLERGENS.filter((allergen) => softens(row, before, allergen));
    if (softened.length > 0) plan.softened.push({ name: before.name, allergens: softened });
    const changes = changesBetween(before, item);
    if (changes.length > 0) plan.changed.push({ item, changes, rewording });
    else plan.unchanged += 1;
    if (losesPromise(before, item)) plan.withdrawnFrom += 1;
  }
  return plan;
}

const losesPromise = (was: Item, item: Item) =>
  ALLERGENS.some(
    (one) => isPromise(statusOf(was, one)) && statusOf(was, one) !== statusOf(item, one),
  );

function pair(rows: ImportedItem[], menu: Item[], choices: Choices) {
  if (choices.isAllergenSheet && menu.length > 0) return pairSheet(rows, menu, choices.rowMatches);
  const matches = matchItems(rows, menu, choices.renamed);
  return {
    pairings: rows.map((row): Pairing => ({ row, item: matches.get(row) })),
    unmatched: [],
    undecided: 0,
  };
}

/** Both wordings are in it, so the manager's word lapses if either changes under them. */
function rewordingOf(was: Item, item: Item): string | undefined {
  if (!isReworded(was, item) || !makesPromises(was)) return undefined;
  return JSON.stringify([was.id, WORDING.map((key) => [was[key], item[key]])]);
}
