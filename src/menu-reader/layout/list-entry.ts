import type { PriceField, Size } from '../../domain/menu/sizes.ts';
import { splitVintage } from '../../domain/menu/vintage.ts';
import { splitNumbersOff } from '../fields/allergen-codes.ts';
import { hasRunTogetherMark } from '../fields/diet-marks.ts';
import { countedName, withCountKept } from '../fields/piece-count.ts';
import { asPoured, asPrices, asServed, readPrices, withLikelyLabels } from '../fields/prices.ts';
import { labelled, readSizes } from '../fields/sizes.ts';
import type { ImportedItem, Reading } from '../reading.ts';
import type { ListKey } from './list-key.ts';
import { isAllergenNote, statedInNotes } from './list-notes.ts';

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
  const { line, title, section, additions, region } = entry;
  const unnumbered = (text: string) => splitNumbersOff(text, key).rest;
  const name = withCountKept(unnumbered(title) || title, title, key.codes);
  if (countedName(title, key.codes)) reading.flag(line, 'allergens');
  if (entry.marked.some((text) => hasRunTogetherMark(text, key))) reading.flag(line, 'diets');
  const about = { ...splitVintage(name), section };
  const lines = [...new Set(entry.lines)].sort((a, b) => a - b);
  const item = {
    ...about,
    ...pricesOf(entry, about, reading),
    additions,
    region,
    description: entry.notes
      .map((note) => (isAllergenNote(note) ? note : unnumbered(note)))
      .filter(Boolean)
      .join(' '),
    ...statedInNotes(entry, key, (word) => reading.noteUnread(line, word)),
  };
  reading.add(line, item, undefined, lines);
}

function pricesOf(entry: Entry, about: ImportedItem, reading: Reading) {
  const { line, title, price = '', sizes, labels = [], priceField } = entry;
  const listed = labelled(sizes ?? readSizes(price).sizes, labels);
  const unnamed = listed.filter(({ label }) => !label).length;
  // Of two bare prices, the dearer is the bottle or the large one.
  if (sizes && unnamed > 0 && !(unnamed === 2 && listed.length === 2))
    reading.warn(line, title, { code: 'sizes_not_named' });
  const isSized = sizes ?? listed.some(({ label }) => label);
  if (isSized) return asPoured(asPrices(withLikelyLabels(listed, about)), about);
  const plain = readPrices(price, priceField);
  return plain && asServed(plain, about);
}
