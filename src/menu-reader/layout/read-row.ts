import { isDay } from '../../domain/days.ts';
import { KINDS } from '../../domain/menu/item.ts';
import { exactly, fold } from '../../domain/menu/fold.ts';
import type { Legend } from '../fields/allergen-cells.ts';
import type { Column, Field } from './columns.ts';
import { readPrices, type Prices } from '../fields/prices.ts';
import type { ImportedItem, Reading } from '../reading.ts';
import { removalNotes, rowAllergens } from './row-allergens.ts';
import type { Row } from '../formats/content.ts';
import type { WarningReason } from '../remark.ts';
import { normalVintage, splitVintage } from '../../domain/menu/vintage.ts';

const PRICE_FIELDS = ['price', 'glassPrice', 'bottlePrice'] as const;
const WINE_FIELDS: Field[] = ['producer', 'grapes', 'vintage', 'glassPrice', 'bottlePrice'];
const USUAL_VARIATION = exactly('|regular|default|standard');

export function readRow(
  row: Row,
  columns: Column[],
  legend: Legend,
  reading: Reading,
): ImportedItem {
  const { line, cells } = row;
  const warn = (text: string, reason: WarningReason) => reading.warn(line, text, reason);
  const onUnread = (text: string) => reading.noteUnread(line, text);
  const all = (field: Field) =>
    cells.filter((cell, index) => cell && isField(columns[index], field));
  const text = (field: Field) => all(field)[0] ?? '';
  // What we exported is read as it stands.
  const isOurs = text('id') !== '';
  const isWine = !isOurs && WINE_FIELDS.some((field) => text(field));
  const section = text('section') || (text('categories').split(',')[0] ?? '');

  function day(field: Field): string {
    if (!text(field) || isDay(text(field))) return text(field);
    warn(text(field), { code: 'not_a_date' });
    return '';
  }

  const prices: Prices = {};
  for (const field of PRICE_FIELDS.filter((name) => /[\p{L}\p{N}]/u.test(text(name)))) {
    const read = readPrices(text(field), field);
    if (!read) warn(text(field), { code: 'not_a_price' });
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
    ...rowAllergens(row, columns, legend, isOurs ? '' : text('description'), onUnread),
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
