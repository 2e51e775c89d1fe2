import { t } from '@lingui/core/macro';
import { guessKind } from '../../../menu-reader/fields/guess-kind.ts';
import { dishKey } from '../../../domain/menu/near-names.ts';
import { looksLikeAllergenSheet } from '../../../menu-reader/plan/plan.ts';
import { areTranslations, translatesMenu } from '../../../menu-reader/plan/translations.ts';
import type { ImportedItem } from '../../../menu-reader/reading.ts';
import { most } from '../../../menu-reader/most.ts';
import type { Workspace } from '../../../domain/team/workspace.ts';

/** Of the longer of the two. Ten specials that borrow five dishes are no copy of a menu of a hundred. */
const ENOUGH_IN_COMMON = 1 / 3;
/** A new copy of a menu may be shorter than the old one, but not by more than this. */
const SHORTEST_COPY = 1 / 2;
/** So few rows, most of them new, are a season's dishes. More may be a chart with all its sauces. */
const MOST_SEASONAL = 15;

/** The menu here that the file is plainly another copy of, or that a sheet is about. */
export function likeliestMenu(
  rows: ImportedItem[],
  workspace: Pick<Workspace, 'menus' | 'items'>,
  restaurantId: string,
) {
  const names = new Set(rows.map(({ name }) => dishKey(name)));
  const isSheet = looksLikeAllergenSheet(rows);
  const isTranslation = areTranslations(rows);
  const itemsByMenu = Map.groupBy(workspace.items, ({ menuId }) => menuId);
  return workspace.menus
    .filter(({ restaurantIds }) => restaurantIds.includes(restaurantId))
    .map(({ id }) => {
      const items = itemsByMenu.get(id) ?? [];
      const shared = items.filter(({ name }) => names.has(dishKey(name))).length;
      const isCopy =
        shared >= ENOUGH_IN_COMMON * Math.max(items.length, names.size) &&
        rows.length >= SHORTEST_COPY * items.length;
      const isSeasonal =
        names.size <= MOST_SEASONAL && shared * 2 < Math.min(names.size, items.length);
      return {
        id,
        shared,
        fits: isCopy || (isSheet && !isSeasonal) || isTranslation || translatesMenu(rows, items),
      };
    })
    .filter(({ shared, fits }) => shared > 0 && fits)
    .sort((a, b) => b.shared - a.shared)[0]?.id;
}

export function suggestedName(rows: ImportedItem[], menus: Workspace['menus']): string {
  const name = kindOfMenu(rows);
  const namesakes = menus.filter((menu) => menu.name.startsWith(name)).length;
  return namesakes > 0 ? `${name} ${namesakes + 1}` : name;
}

function kindOfMenu(rows: ImportedItem[]): string {
  if (most(rows, (row) => guessKind(row) === 'wine')) return t`Wine list`;
  return most(rows, (row) => guessKind(row) === 'drink') ? t`Drinks` : t`Menu`;
}
