import { cleanLine } from '../../domain/text.ts';
import type { PriceField } from '../../domain/menu/sizes.ts';
import { splitVintage } from '../../domain/menu/vintage.ts';
import { guessKind, isNamedAsWine, MIN_GLASSES } from '../fields/guess-kind.ts';
import { readSizes } from '../fields/sizes.ts';
import type { Line } from '../formats/content.ts';
import { Reading } from '../reading.ts';
import { headingText } from './headings.ts';
import { addEntry, type Entry } from './list-entry.ts';
import { listKey } from './list-key.ts';
import type { ListLine } from './list-line.ts';
import { listLines } from './list-lines.ts';
import { lineSorter } from './line-roles.ts';
import { servedBy } from './price-lines.ts';
import { isNumbered } from './trailing-sizes.ts';

const NAME_THEN_DESCRIPTION = /^(.+?)(?: [-–—] |: )(.+)$/;
const NAME_ENDS = / [-–—] |: /;
/** As a table's row is written, and a name is not. */
const DELIMITED = /\S[;|]\S|[;|].*[;|]|\p{L},[\p{L}\d",]|\d,\p{L}/u;

/** A menu as it is typed or pasted: headings, a line for each item, and notes under it. */
export function readList(source: Line[], foods: string[]): Reading {
  const reading = new Reading();
  const { key, legends } = listKey(source, foods);
  for (const { line, text } of source)
    if (legends.has(line)) reading.skip(line, cleanLine(text), { code: 'legend' });
  const lines = listLines(
    source.filter(({ line }) => !legends.has(line)),
    key,
  );
  const roleOf = lineSorter(lines);
  const tabbed = new Set(source.flatMap(({ line, text }) => (hasWordedCells(text) ? line : [])));
  const isRow = (title: string, line: number) => DELIMITED.test(title) || tabbed.has(line);

  const entries: Entry[] = [];
  let open: Entry | undefined;
  let section = '';
  let priceField: PriceField = 'price';
  let labels: string[] = [];

  for (const [index, current] of lines.entries()) {
    const { line, text, whole, marked, price, sizes } = current;
    const role = roleOf(current, index, open, section);
    if (role.is === 'skipped') {
      if (role.reason.code === 'belongs_to_no_item') priceField = servedBy(text) ?? priceField;
      reading.skip(line, whole, role.reason);
    } else if (role.is === 'labels') {
      [open, labels] = [undefined, role.labels];
      reading.skip(line, text, { code: 'section_heading' });
    } else if (role.is === 'heading') {
      labels = [];
      [open, section, priceField] = [undefined, headingText(role.text), servedBy(text) ?? 'price'];
      reading.skip(line, whole, { code: 'section_heading' });
    } else if (role.is === 'item') {
      const [, title = text, note] = NAME_THEN_DESCRIPTION.exec(text) ?? [];
      const words = {
        title,
        notes: [note, current.note].flatMap((words) => words || []),
        marked: marked.split(NAME_ENDS),
      };
      open = { line, lines: current.lines, ...words, section, price, sizes, labels, priceField };
      if (role.isDoubtful || current.isDoubtful || isRow(title, line)) reading.flag(line, 'name');
      entries.push(withLastNumberChecked(open, reading));
    } else if (open) {
      open.lines.push(...current.lines);
      if (role.is === 'additions') (open.additions ??= []).push(...role.additions);
      else if (role.is === 'sizes') addSizes(open, current);
      else if (role.is === 'region') open.region = text;
      else {
        if (text) open.notes.push(price ? `${text} ${price}` : text);
        open.marked.push(marked);
      }
      if (current.note && role.is !== 'additions') open.notes.push(current.note);
    }
  }

  for (const entry of entries) addEntry(reading, entry, key);
  reading.flagUnpriced();
  reading.skipped.sort((a, b) => a.line - b.line);
  return reading;
}

/** Tabs between a name and its prices are only spacing. */
function hasWordedCells(text: string): boolean {
  const [, ...cells] = text.trim().split(/\t+/);
  return cells.length > 1 && cells.some((cell) => /^\p{L}{2}\D*$/u.test(cell));
}

/** A price beside the name is one more size, unless it only repeats one. */
function addSizes(entry: Entry, { sizes = [] }: ListLine): void {
  const before = entry.sizes ?? readSizes(entry.price ?? '').sizes;
  const isRepeat = (price: number) => sizes.some((size) => size.price === price);
  entry.sizes = [...before.filter(({ label, price }) => label || !isRepeat(price)), ...sizes];
}

/** "Chianti 9 36" has two prices and "Macallan 12 18" has one, which only a wine list settles. */
function withLastNumberChecked(entry: Entry, reading: Reading): Entry {
  const { line, title, notes, section, price = '', sizes } = entry;
  const [, name = '', first = ''] = /^(.*[\p{L}\d]) (\d{1,3}(?:[.,]\d\d?)?)$/u.exec(title) ?? [];
  const ratio = Number(price) / Number(first.replace(',', '.'));
  if (!first || sizes || notes.length > 0 || !(ratio > 1) || isNumbered(name)) return entry;
  const isWine = guessKind({ ...splitVintage(name), section }) === 'wine' || isNamedAsWine(name);
  if (isWine && ratio >= MIN_GLASSES)
    return Object.assign(entry, { title: name, price: `${first}/${price}` });
  reading.flag(line, 'price');
  return entry;
}
