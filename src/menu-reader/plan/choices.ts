import type { Kind } from '../../domain/menu/item.ts';
import type { Settlement } from './duplicates.ts';
import type { RowMatch } from './sheet-rows.ts';

/** What a manager decides in the preview. */
export interface Choices {
  /** A sheet brings allergens or translations to the dishes it names. A menu brings everything. */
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
