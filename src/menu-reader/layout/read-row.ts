import { isDay } from '../../domain/days.ts';
import { KINDS } from '../../domain/menu/item.ts';
import { exactly, fold } from '../../domain/menu/fold.ts';
import { ingredientsIn } from '../../domain/menu/ingredient-list.ts';
import { normalVintage, splitVintage } from '../../domain/menu/vintage.ts';
import { splitNumbersOff } from '../fields/allergen-codes.ts';
import { splitCrossContact } from '../fields/cross-contact.ts';
import { hasRunTogetherMark } from '../fields/diet-marks.ts';
import { readParts } from '../fields/parts.ts';
import { countedName, withCountKept } from '../fields/piece-count.ts';
import { IS_POURED, isGlassware } from '../fields/size-words.ts';
import type { Row } from '../formats/content.ts';
import type { ImportedItem, Reading } from '../reading.ts';
import type { WarningReason } from '../remark.ts';
import { fieldIn, type TableKey } from './column.ts';
import type { Field } from './field-headings.ts';
import { removalNotes } from './row-allergens.ts';
import { rowMarks } from './row-marks.ts';
import { rowPrices } from './row-prices.ts';

const USUAL_VARIATION = exactly('|regular|default|standard');
const NO_FILE = exactly('y|yes|n|no|none|n a|x|true|false');
/** What stands in for a translation that is still to come, or for a formula that failed to make one. */
const NO_TEXT = /^(?:[-–—?.]+|n\/?a|tbd|#[A-Z/]+[!?]?|loading\.{3}|cargando\.{3})$/i;
const MAX_FILE_NAME = 255;

export function readRow(row: Row, key: TableKey, reading: Reading): ImportedItem {
  const { line, cells, asLists = cells, asRecipes = cells, asSteps = cells } = row;
  const { columns, legend } = key;
  const warn = (text: string, reason: WarningReason) => reading.warn(line, text, reason);
  const all = (field: Field, from = cells) =>
    from.filter((cell, index) => cell && fieldIn(columns[index]) === field);
  const text = (field: Field, from = cells) => all(field, from)[0] ?? '';
  // What we exported is read as it stands.
  const isOurs = text('id') !== '';
  const section = text('section') || (ingredientsIn(text('categories'))[0] ?? '');

  function day(field: Field): string {
    if (!text(field) || isDay(text(field))) return text(field);
    warn(text(field), { code: 'not_a_date' });
    return '';
  }

  const unnumbered = (field: Field) =>
    isOurs ? text(field) : splitNumbersOff(text(field), key.dietKey).rest;
  const { codes } = key.dietKey;
  const name = withCountKept(unnumbered('name') || text('name'), text('name'), codes);
  if (!isOurs && countedName(name, codes)) reading.flag(line, 'allergens');
  if (!isOurs && cells.some((cell) => hasRunTogetherMark(cell, key.dietKey)))
    reading.flag(line, 'diets');
  const recipe = text('ingredients', asRecipes);
  const vintage = isOurs ? text('vintage') : vintageIn(text('vintage'));

  const about: ImportedItem = {
    name: USUAL_VARIATION.test(fold(text('variation'))) ? name : `${name} (${text('variation')})`,
    section: isOurs ? section : withoutTillMarks(section),
    description: unnumbered('description'),
    descriptionEs: NO_TEXT.test(text('descriptionEs')) && !isOurs ? '' : text('descriptionEs'),
    translatedFrom: text('translatedFrom'),
    ingredients: isOurs ? recipe : splitCrossContact(recipe).rest,
  };
  const origin = { producer: text('producer'), grapes: text('grapes') };
  const glassware = text('glassware') || (all('glassPrice').find(isGlassware) ?? '');
  const known = withoutBlanks({ ...about, ...origin, vintage, id: text('id') });
  const prices = rowPrices(row, key, known, warn);
  if (prices.price === 0 && !isOurs) reading.flag(line, 'price');
  const isWine =
    Boolean(
      known.producer ?? known.grapes ?? (text('bottlePrice') || (!glassware && text('glassPrice'))),
    ) ||
    columns.some(
      (column, index) =>
        cells[index] && column.holds === 'size' && IS_POURED.test(fold(column.labels.join(' '))),
    );
  const parts = readParts(text('parts', asLists), isOurs);

  return {
    ...about,
    ...prices,
    ...origin,
    region: [...new Set(all('region'))].join(', ') || (isOurs ? '' : text('country')),
    country: text('country'),
    bin: text('bin'),
    vintage: normalVintage(vintage) || (isWine && !isOurs ? splitVintage(name).vintage : undefined),
    style: text('style'),
    pronunciation: text('pronunciation'),
    glassware,
    garnish: text('garnish'),
    method: text('method', asSteps),
    photoFile: isOurs ? text('photoFile') : fileName(text('photoFile')),
    tableLine: text('tableLine'),
    leaveOut: text('leaveOut') || (isOurs ? '' : removalNotes(cells, columns, legend)),
    pairings: text('pairings'),
    startsOn: day('startsOn'),
    endsOn: day('endsOn'),
    kind: KINDS.find((kind) => fold(text('kind')).includes(kind)),
    id: text('id'),
    parts: parts.length > 0 ? parts : undefined,
    ...rowMarks(row, key, known, reading),
  };
}

/** A cellar's program needs a number, so it writes 1001 for non-vintage and 0 or 9999 for not known. */
function vintageIn(cell: string): string {
  if (/^100[01]$/.test(cell)) return 'NV';
  return /^(?:0+|9999)$/.test(cell) ? '' : cell;
}

function withoutBlanks(item: ImportedItem): ImportedItem {
  return {
    ...Object.fromEntries(Object.entries(item).filter(([, value]) => value)),
    name: item.name,
  };
}

/** The end of a path or an address. */
function fileName(cell: string): string {
  const name =
    (cell.includes('://') ? cell.split('?', 1).join() : cell).split(/[/\\]/).at(-1) ?? '';
  return NO_FILE.test(fold(cell)) || !fold(name) || name.length > MAX_FILE_NAME ? '' : name;
}

/** A till writes `LUNCH > BOWLS (ID)`. */
function withoutTillMarks(category: string): string {
  return (
    category
      .replace(/ \([A-Z\d]{12,}\)/g, '')
      .split(' > ')
      .at(-1) ?? ''
  );
}
