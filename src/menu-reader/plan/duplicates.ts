import { nameKey } from '../../domain/menu/fold.ts';
import { merged } from '../merged-rows.ts';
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
      diets: undefined,
      claimedDiets: undefined,
      onRequest: undefined,
      doubted: undefined,
      isUnsure: undefined,
      unsureOf: undefined,
    }),
  );
  return new Set(details).size > 1;
}
