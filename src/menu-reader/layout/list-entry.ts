import type { PriceField, Size } from '../../domain/menu/sizes.ts';
import { splitVintage } from '../../domain/menu/vintage.ts';
import { asPrices, readPrices, withLikelyLabels } from '../fields/prices.ts';
import { labelled, readSizes } from '../fields/sizes.ts';
import type { ImportedItem, Reading } from '../reading.ts';
import type { ListKey } from './list-key.ts';
import { statedInNotes } from './list-notes.ts';

/** What a list or a printed page says of one item, before its words are read. */
export interface Entry {
  /** Where its title is. Its warnings and flags go by this. */
  line: number;
  /** All that it stands on. */
  lines: number[];
  title: string;
  notes: string[];
  /** All its words with their marks, a name or a note at a time. */
  marked: string[];
  section: string;
  price?: string;
  /** Their labels may be blank. */
  sizes?: Size[];
  /** What a heading above it calls its prices. */
  labels?: string[];
  /** What one bare amount is the price of. */
  priceField?: PriceField;
  additions?: Size[];
  region?: string;
}

export function addEntry(reading: Reading, entry: Entry, key: ListKey): void {
  const { line, lines, title, notes, marked, section, additions, region } = entry;
  const about = { ...splitVintage(title), section };
  const item = {
    ...about,
    ...pricesOf(entry, about, reading),
    additions,
    region,
    description: notes.join(' '),
    ...statedInNotes(notes, marked, key, (word) => reading.noteUnread(line, word)),
  };
  reading.add(line, item, undefined, lines);
}

function pricesOf(entry: Entry, about: ImportedItem, reading: Reading) {
  const { line, title, price = '', sizes, labels = [], priceField } = entry;
  const listed = labelled(sizes ?? readSizes(price).sizes, labels);
  if (sizes && listed.some(({ label }) => !label))
    reading.warn(line, title, { code: 'sizes_not_named' });
  const isSized = sizes ?? listed.some(({ label }) => label);
  return isSized ? asPrices(withLikelyLabels(listed, about)) : readPrices(price, priceField);
}
