import { isPromise } from '../../domain/menu/allergen-rules.ts';
import type { Allergen } from '../../domain/menu/allergens.ts';
import { changesBetween, type Change } from '../../domain/menu/changes.ts';
import { listedIn, marksOf, statusFor, type Avoidance } from '../../domain/menu/diets.ts';
import type { Faults } from '../../domain/menu/faults.ts';
import { blankItem, detailText, type Detail, type Item } from '../../domain/menu/item.ts';
import { guessKind } from '../fields/guess-kind.ts';
import { most } from '../most.ts';
import type { ImportedItem } from '../reading.ts';
import type { Choices } from './choices.ts';
import { coverageOf, widenedBy } from './coverage.ts';
import { PRICING } from './details-after.ts';
import { settleDuplicates, type Duplicate } from './duplicates.ts';
import { softenedBy, unmarkedBy } from './kept-warnings.ts';
import { matchItems } from './match-items.ts';
import { Pantry } from './pantry.ts';
import { planRow } from './plan-row.ts';
import { printedCoverage } from './printed-rows.ts';
import { pairSheet, type Pairing } from './sheet-rows.ts';
import { areTranslations } from './translations.ts';

export interface Plan {
  /** With no id yet. These and the changed ones have their own marks. */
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
  unmarked: { name: string; allergens: Avoidance[] }[];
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

const SHEET_DETAILS: Detail[] = ['ingredients', 'leaveOut', 'descriptionEs'];

export function looksLikeAllergenSheet(rows: ImportedItem[]): boolean {
  return (
    rows.some((row) => row.allergens ?? row.isUnsure ?? row.diets) &&
    !most(rows, (row) => row.id !== undefined || PRICING.some((key) => row[key] !== undefined))
  );
}

/** What importing the rows would do to a menu. `asRead` is the file before a manager corrected it. */
export function planImport(
  file: ImportedItem[],
  menu: Item[],
  choices: Choices,
  allergensWithColumn: Allergen[] = [],
  pantry = new Pantry([]),
  { asRead = file, isPrinted = false } = {},
): Plan {
  const { isAllergenSheet, settlements } = choices;
  const isTranslation = isAllergenSheet && areTranslations(asRead);
  // The chicken of the tacos and the chicken of the salad each have their own words.
  const mergesNames = isAllergenSheet && !isTranslation;
  const { rows, duplicates } = settleDuplicates(file, settlements, mergesNames);
  const ofFile = coverageOf(asRead, allergensWithColumn);
  const ofPrinted = isPrinted ? printedCoverage(asRead) : undefined;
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

  for (const pairing of pairings) {
    const { row: given, item: saved } = pairing;
    const ofRow = asRead === file ? ofFile : widenedBy(given, ofFile);
    const coverage = saved && ofPrinted ? ofPrinted(given, saved, ofRow) : ofRow;
    const details = isAllergenSheet
      ? coverage.details
          .filter(takenFromSheet(pairing))
          .filter((key) => !isTranslation || !saved || key === 'descriptionEs')
      : coverage.details;
    const start = saved ?? blankItem('', choices.kind ?? guessKind(given));
    const planned = planRow(start, given, details, { coverage, choices, pantry });
    if (!planned.ok) plan.refused.push({ text: given.name.slice(0, 120), faults: planned.faults });
    else if (!saved) plan.added.push(planned.value.item);
    else {
      const { was, item, row, rewording } = planned.value;
      const [unmarked, softened] = [
        unmarkedBy(row, was, planned.value.coverage),
        softenedBy(row, was),
      ];
      if (unmarked.length > 0) plan.unmarked.push({ name: was.name, allergens: unmarked });
      if (softened.length > 0) plan.softened.push({ name: was.name, allergens: softened });
      const changes = changesBetween(was, item, pantry.planned);
      if (changes.length > 0) plan.changed.push({ item, changes, rewording });
      else plan.unchanged += 1;
      if (losesPromise(was, item)) plan.withdrawnFrom += 1;
    }
  }
  return plan;
}

/** A sheet fills blanks. It replaces ingredients only where it is plain which dish it means. */
function takenFromSheet({ row, item, isAmbiguous }: Pairing) {
  return (key: Detail) => {
    if (!item) return true;
    const isBlank = !detailText(item[key]) && !(PRICING.includes(key) && item.sizes.length > 0);
    return Boolean(row[key]) && (isBlank || (SHEET_DETAILS.includes(key) && !isAmbiguous));
  };
}

const losesPromise = (was: Item, item: Item) =>
  listedIn(marksOf(was)).some(
    (one) => isPromise(statusFor(was, one)) && statusFor(was, one) !== statusFor(item, one),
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
