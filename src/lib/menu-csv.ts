import { ALLERGEN_LABELS, ALLERGENS, statusOf } from '../domain/menu/allergens.ts';
import { DETAIL_LABELS, DETAILS, detailText, type Item } from '../domain/menu/item.ts';
import { toCsv, type CsvColumns } from './csv.ts';

/** Text that the reader would take for a spreadsheet's own quoting. It drops one apostrophe. */
const LOOKS_QUOTED = /^(?:"|'+[=+\-@"])/;

const escaped = (text: string) => (LOOKS_QUOTED.test(text) ? `'${text}` : text);

const columns: CsvColumns<Item> = Object.fromEntries([
  ...DETAILS.map(
    (key) => [DETAIL_LABELS[key], (item: Item) => escaped(detailText(item[key]))] as const,
  ),
  ...ALLERGENS.map(
    (allergen) =>
      [
        ALLERGEN_LABELS[allergen],
        (item: Item) => statusOf(item, allergen).replace('_', ' '),
      ] as const,
  ),
  ['MenuFluent ID', (item: Item) => item.id] as const,
]);

/** A menu as a CSV file that imports back with no changes. */
export const menuCsv = (items: Item[]) => toCsv(columns, items);
