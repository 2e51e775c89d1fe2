import { t } from '@lingui/core/macro';
import { guessKind } from '../../../menu-reader/fields/guess-kind.ts';
import { dishKey } from '../../../domain/menu/near-names.ts';
import { looksLikeAllergenSheet } from '../../../menu-reader/plan/plan.ts';
import type { ImportedItem } from '../../../menu-reader/reading.ts';
import { most } from '../../../menu-reader/most.ts';
import type { Workspace } from '../../../domain/team/workspace.ts';

const ENOUGH_IN_COMMON = 1 / 3;

/** The menu here that the file is plainly another copy of, or that a sheet names most of. */
export function likeliestMenu(rows: ImportedItem[], workspace: Workspace, restaurantId: string) {
  const names = new Set(rows.map(({ name }) => dishKey(name)));
  const isSheet = looksLikeAllergenSheet(rows);
  const itemsByMenu = Map.groupBy(workspace.items, ({ menuId }) => menuId);
  return workspace.menus
    .filter(({ restaurantIds }) => restaurantIds.includes(restaurantId))
    .map(({ id }) => {
      const items = itemsByMenu.get(id) ?? [];
      const shared = items.filter(({ name }) => names.has(dishKey(name))).length;
      return { id, shared, share: shared / Math.min(items.length, names.size) };
    })
    .filter(({ share }) => (isSheet ? share > 0 : share >= ENOUGH_IN_COMMON))
    .sort((a, b) => b.shared - a.shared)[0]?.id;
}

export function suggestedName(rows: ImportedItem[], { menus }: Workspace): string {
  const name = kindOfMenu(rows);
  const namesakes = menus.filter((menu) => menu.name.startsWith(name)).length;
  return namesakes > 0 ? `${name} ${namesakes + 1}` : name;
}

function kindOfMenu(rows: ImportedItem[]): string {
  if (most(rows, (row) => guessKind(row) === 'wine')) return t`Wine list`;
  return most(rows, (row) => guessKind(row) === 'drink') ? t`Drinks` : t`Menu`;
}
