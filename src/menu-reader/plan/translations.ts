// A sheet of nothing but names and Spanish descriptions, which adds those to a menu's items.
import { anyOf, fold, nameKey } from '../../domain/menu/fold.ts';
import { DETAILS, type Detail, type Item } from '../../domain/menu/item.ts';
import type { ImportedItem } from '../reading.ts';

const IDENTIFYING: Detail[] = ['name', 'section', 'kind', 'producer', 'vintage'];

const SPANISH_WORDS = anyOf('con|y|de|del|en|al|sobre|para|los|las');
const ENGLISH_WORDS = anyOf('with|and|of|the|in|on|over');

const readsAsSpanish = (text: string) =>
  SPANISH_WORDS.test(fold(text)) && !ENGLISH_WORDS.test(fold(text));

const hasOnly = (detail: Detail, rows: ImportedItem[]) =>
  rows.some((row) => row[detail]) &&
  DETAILS.every(
    (key) =>
      key === detail || IDENTIFYING.includes(key) || rows.every((row) => row[key] === undefined),
  );

export const areTranslations = (rows: ImportedItem[]) => hasOnly('descriptionEs', rows);

/** Under "Platillo" and "Descripción", only the menu shows that they are not its own descriptions. */
export function translatesMenu(rows: ImportedItem[], menu: Item[]): boolean {
  if (!hasOnly('description', rows)) return false;
  const names = new Set(rows.map(({ name }) => nameKey(name)));
  const own = menu.flatMap(
    ({ name, description }) => (names.has(nameKey(name)) && description) || [],
  );
  const given = rows.flatMap(({ description }) => description ?? []);
  const share = (texts: string[]) => texts.filter(readsAsSpanish).length / texts.length;
  // Many a description is a bare list, with none of those words.
  return share(given) >= 1 / 3 && share(own) < share(given) / 3;
}

export const asTranslation = ({ description, ...row }: ImportedItem): ImportedItem =>
  description ? { ...row, descriptionEs: description } : row;
