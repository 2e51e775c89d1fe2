// A heading such as "Descripción" or "Español" means one thing or another by the headings beside it.
import { exactly, fold } from '../../domain/menu/fold.ts';
import { most } from '../most.ts';
import { fieldIn, indexOfField, type Column } from './column.ts';
import { ENGLISH, inLanguage, SPANISH, type Field } from './field-headings.ts';

const SAYS_SPANISH = exactly(`(?:(?:in|en) )?(?:${SPANISH})|traduccion`);
const SAYS_ENGLISH = exactly(`(?:(?:in|en) )?(?:${ENGLISH})|${inLanguage(ENGLISH)}`);
const IS_IN_SPANISH = /^(?:descripcion|descripciones|notas de cata)\b/;
const IS_IN_ENGLISH = /\b(?:descriptions?|desc|tasting notes)\b/;
const NAMES_IN_ENGLISH = /\b(?:name|item|dish|dishes|product|wine|drink|cocktail)\b/;
/** These only tell which item a row is about. */
const IDENTIFYING: (Field | undefined)[] = ['name', 'section', 'id', 'producer', 'vintage'];

/** "Desc." may be a discount, and "ES" a column of ticks. */
const isProse = (cells: string[]) =>
  cells.length === 0 || most(cells, (cell) => /\p{L}{4}/u.test(cell));

/** Tells the menu's own description from the Spanish one. A menu with only "Descripción" has its own there. */
export function withDescriptions(
  columns: Column[],
  headings: string[],
  cellsUnder: (index: number) => string[],
): Column[] {
  const folded = headings.map(fold);
  const headed = (pattern: RegExp) =>
    columns.findIndex(
      (column, index) =>
        (column.holds === 'nothing' || fieldIn(column) === 'description') &&
        pattern.test(folded[index] ?? '') &&
        isProse(cellsUnder(index)),
    );
  const first = (...indexes: number[]) => indexes.find((index) => index >= 0) ?? -1;

  const [inSpanish, english] = [headed(IS_IN_SPANISH), headed(SAYS_ENGLISH)];
  const inEnglish = first(headed(IS_IN_ENGLISH), english);
  const isBesideEnglish =
    (inEnglish >= 0 && inEnglish !== inSpanish) ||
    (english < 0 &&
      NAMES_IN_ENGLISH.test(folded[indexOfField(columns, 'name')] ?? '') &&
      columns.every(
        (column, index) =>
          index === inSpanish ||
          column.holds === 'nothing' ||
          IDENTIFYING.includes(fieldIn(column)),
      ));
  const spanish = first(
    indexOfField(columns, 'descriptionEs'),
    headed(SAYS_SPANISH),
    isBesideEnglish ? inSpanish : -1,
  );
  if (spanish < 0) return columns;

  const own = first(inEnglish, indexOfField(columns, 'description'));
  return columns.map((column, index): Column => {
    if (index === spanish) return { holds: 'field', field: 'descriptionEs' };
    if (index === own) return { holds: 'field', field: 'description' };
    return fieldIn(column) === 'description' ? { holds: 'nothing' } : column;
  });
}
