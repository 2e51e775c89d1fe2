import { isDay } from '../../days.ts';
import { ALLERGEN_LABELS } from '../allergens.ts';
import { KINDS } from '../item.ts';
import { exactly, fold } from '../fold.ts';
import {
  readFreeMark,
  readMark,
  settleClaims,
  VARIES,
  type Claim,
  type Legend,
} from './allergen-cells.ts';
import { readAllergenList } from './allergen-list.ts';
import type { Column, Field } from './columns.ts';
import { readPrices, type Prices } from './prices.ts';
import type { ImportedItem, Reading } from './reading.ts';
import type { Row } from './table-layout.ts';
import { normalVintage, splitVintage } from './vintage.ts';

const PRICE_FIELDS = ['price', 'glassPrice', 'bottlePrice'] as const;
const WINE_FIELDS: Field[] = ['producer', 'grapes', 'vintage', 'glassPrice', 'bottlePrice'];
const USUAL_VARIATION = exactly('|regular|default|standard');

export function readRow(
  { line, cells, asLists = cells }: Row,
  columns: Column[],
  legend: Legend,
  reading: Reading,
): ImportedItem {
  const warn = (text: string, reason: string) => reading.warn(line, text, reason);
  const doubt = (text: string) => reading.doubt(line, text);
  const all = (field: Field) =>
    cells.filter((cell, index) => cell && isField(columns[index], field));
  const text = (field: Field) => all(field)[0] ?? '';
  // What we exported is read as it stands.
  const isOurs = text('id') !== '';
  const isWine = !isOurs && WINE_FIELDS.some((field) => text(field));
  const section = text('section') || (text('categories').split(',')[0] ?? '');

  // A till has no field for allergens, so they are often written at the end of the description.
  const noted = isOurs ? '' : (/\ballergens?:(.*)/i.exec(text('description'))?.[1] ?? '');

  function day(field: Field): string {
    if (!text(field) || isDay(text(field))) return text(field);
    warn(text(field), 'This date was left out. Write dates as 2027-03-14.');
    return '';
  }

  const prices: Prices = {};
  for (const field of PRICE_FIELDS.filter((name) => /[\p{L}\p{N}]/u.test(text(name)))) {
    const read = readPrices(text(field), field);
    if (!read) warn(text(field), 'This is not a price, so the item has none.');
    Object.assign(prices, read);
  }

  return {
    name: USUAL_VARIATION.test(fold(text('variation')))
      ? text('name')
      : `${text('name')} (${text('variation')})`,
    section: isOurs ? section : withoutTillMarks(section),
    description: text('description'),
    ingredients: text('ingredients'),
    ...prices,
    producer: text('producer'),
    grapes: text('grapes'),
    region: [...new Set(all('region'))].join(', ') || text('country'),
    vintage:
      normalVintage(text('vintage')) || (isWine ? splitVintage(text('name')).vintage : undefined),
    style: text('style'),
    pronunciation: text('pronunciation'),
    tableLine: text('tableLine'),
    leaveOut: text('leaveOut') || (isOurs ? '' : removalNotes(cells, columns, legend)),
    pairings: text('pairings'),
    startsOn: day('startsOn'),
    endsOn: day('endsOn'),
    kind: KINDS.find((kind) => fold(text('kind')).includes(kind)),
    id: text('id'),
    ...settleClaims([
      ...asLists.flatMap((cell, index) =>
        cell ? claimsIn(cell, columns[index], legend, doubt) : [],
      ),
      ...readAllergenList(noted, 'contains').claims,
    ]),
  };
}

function isField(column: Column | undefined, field: Field): boolean {
  return column?.holds === 'field' && column.field === field;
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

function claimsIn(
  cell: string,
  column: Column | undefined,
  legend: Legend,
  doubt: (text: string) => void,
): Claim[] {
  if (column?.holds === 'allergen-list') {
    const { claims, unread } = readAllergenList(cell, column.status);
    unread.forEach(doubt);
    return claims;
  }
  if (column?.holds !== 'marks') return [];

  const mark = column.meaning === 'free' ? readFreeMark(cell) : readMark(cell, legend);
  if (!mark) return [];
  if (mark === 'unknown' && VARIES.test(fold(cell))) doubt(cell);
  if (column.meaning === 'may_contain') {
    // No cross-contact does not mean none in the recipe.
    if (mark === 'free' || fold(cell) === 'n a') return [];
    return column.allergens.map((allergen) => [
      allergen,
      mark === 'unknown' ? mark : 'may_contain',
    ]);
  }
  return column.allergens.map((allergen) => [allergen, mark]);
}

/** A grid may say what has to come off, as in `O - croutons`. */
function removalNotes(cells: string[], columns: Column[], legend: Legend): string {
  const notes = cells.flatMap((cell, index) => {
    const column = columns[index];
    const what = /^[^-–:(]+[-–:(] ?(.*\p{L}.*?)\)?$/u.exec(cell)?.[1];
    if (column?.holds !== 'marks' || !what || readMark(cell, legend) !== 'removable') return [];
    return `${column.allergens.map((allergen) => ALLERGEN_LABELS[allergen]).join(', ')}: ${what}`;
  });
  return notes.join('; ');
}
