import { ALLERGENS, type AllergenStatus, type Allergen } from '../../domain/menu/allergens.ts';
import { nameKey } from '../../domain/menu/fold.ts';
import { suggestedBy, settleClaims, type Claim } from '../fields/allergen-cells.ts';
import type { ImportedItem } from '../reading.ts';

/** One item with the most severe status of each allergen, separate items, or just one of the rows. */
export type Settlement = 'most-severe' | 'separate' | number;

export interface Duplicate {
  key: string;
  rows: ImportedItem[];
  settlement: Settlement;
}

/** Two growers' Chablis share a name and nothing else, and an exported row has its own id. */
const keyOf = ({ id, name, producer = '', vintage = '' }: ImportedItem) =>
  id ?? [name, producer, vintage].map(nameKey).join('|');

/** The rows once each repeated name is settled, in the file's order. */
export function settleDuplicates(
  rows: ImportedItem[],
  chosen: Record<string, Settlement>,
  isAllergenSheet: boolean,
): { rows: ImportedItem[]; duplicates: Duplicate[] } {
  const duplicates = [...Map.groupBy(rows, keyOf)]
    .filter(([, group]) => group.length > 1)
    .map(([key, group]): Duplicate => {
      const usual = !isAllergenSheet && areDifferentItems(group) ? 'separate' : 'most-severe';
      return { key, rows: group, settlement: chosen[key] ?? usual };
    });

  const replacements = new Map<ImportedItem, ImportedItem[]>();
  for (const { rows: group, settlement } of duplicates) {
    if (settlement === 'separate') continue;
    const kept = (settlement !== 'most-severe' && group[settlement]) || merged(group);
    for (const row of group) replacements.set(row, row === group[0] ? [kept] : []);
  }
  return { rows: rows.flatMap((row) => replacements.get(row) ?? row), duplicates };
}

/** The chicken under Tacos and the chicken under Burritos: merging them would lose one. */
function areDifferentItems(group: ImportedItem[]): boolean {
  const details = group.map((row) =>
    JSON.stringify({
      ...row,
      name: 0,
      allergens: undefined,
      claimedFree: undefined,
      doubted: undefined,
      isUnsure: undefined,
      unsureOf: undefined,
    }),
  );
  return new Set(details).size > 1;
}

function stated(row: ImportedItem, allergen: Allergen): AllergenStatus {
  return row.claimedFree?.includes(allergen) ? 'free' : (row.allergens?.[allergen] ?? 'unknown');
}

/** Several rows as one, with the most severe status of each allergen. */
export function merged(group: ImportedItem[]): ImportedItem {
  const named = ALLERGENS.filter((allergen) => group.some((row) => row.allergens?.[allergen]));
  const claims = group.flatMap((row) =>
    named.map((allergen): Claim => [allergen, stated(row, allergen)]),
  );
  const details = group.reduce((first, next) => ({ ...next, ...first }));
  // Only the first row's words are kept.
  const lostWords = group.flatMap((row) =>
    (['ingredients', 'description', 'leaveOut'] as const).flatMap((key) =>
      row[key] === details[key] ? [] : (row[key] ?? []),
    ),
  );
  const doubted = [
    ...(suggestedBy(lostWords, claims) ?? []),
    ...group.flatMap((row) => row.doubted ?? []),
  ];
  return { ...details, ...settleClaims(claims), doubted };
}
