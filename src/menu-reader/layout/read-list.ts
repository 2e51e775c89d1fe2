import { cleanLine } from '../../domain/text.ts';
import { settleClaims, type Claim } from '../fields/allergen-cells.ts';
import { readAllergenList } from '../fields/allergen-list.ts';
import { readListLine, type ListLine } from './list-line.ts';
import { readPrices, type Prices } from '../fields/prices.ts';
import { Reading, type ImportedItem } from '../reading.ts';
import { splitVintage } from '../../domain/menu/vintage.ts';
import { headingText, isInCapitals, looksLikeHeading } from './headings.ts';
import { most } from '../most.ts';
import type { Line } from '../formats/content.ts';

const ALLERGEN_NOTE = /\b(?:allergens?:|contains?\b|may contain\b)/i;
const SMALL_PRINT =
  /consuming raw|gratuity|service charge|prices (?:include|are subject)|(?:inform|tell|alert) your server/i;
const NAME_THEN_DESCRIPTION = /^(.+?)(?: [-–—] |: )(.+)$/;

/** A menu as it is typed or pasted: headings, a line for each item, and notes under it. */
export function readList(source: Line[]): Reading {
  const reading = new Reading();
  const lines = withPricesAttached(listLines(source));
  const priced = lines.filter(({ price }) => price);
  const itemLevel = priced[0]?.level ?? 0;
  const itemsAreInCapitals = most(priced.length > 0 ? priced : lines, ({ text }) =>
    isInCapitals(text),
  );

  const entries: { line: number; item: ImportedItem; notes: string[] }[] = [];
  let open: (typeof entries)[number] | undefined;
  let section = '';
  let priceField: keyof Prices = 'price';

  for (const [index, { line, text, level, price, followsBlank }] of lines.entries()) {
    const leadsItems =
      followsBlank && lines[index + 1]?.price !== undefined && text.split(' ').length <= 4;
    const isHeading =
      level > 0
        ? itemLevel === 0 || level < itemLevel
        : itemLevel === 0 && (leadsItems || looksLikeHeading(text, itemsAreInCapitals));
    const isItem =
      itemLevel > 0
        ? level === itemLevel
        : priced.length === 0 && !ALLERGEN_NOTE.test(text.slice(0, 12));

    if (!price && SMALL_PRINT.test(text)) {
      reading.skip(line, text, { code: 'note_to_guests' });
    } else if (!price && isHeading) {
      [open, section, priceField] = [undefined, headingText(text), servedBy(text) ?? 'price'];
      reading.skip(line, text, { code: 'section_heading' });
    } else if (text && (isItem || (price && (itemLevel === 0 || !open)))) {
      const [, title = text, note] = NAME_THEN_DESCRIPTION.exec(text) ?? [];
      const item = { ...splitVintage(title), section, ...readPrices(price ?? '', priceField) };
      entries.push((open = { line, item, notes: note ? [note] : [] }));
    } else if (open && level > 0) {
      open.item.region = text;
    } else if (open && !followsBlank && text) {
      open.notes.push(price ? `${text} ${price}` : text);
    } else {
      priceField = servedBy(text) ?? priceField;
      reading.skip(line, text || (price ?? ''), { code: 'belongs_to_no_item' });
    }
  }

  for (const { line, item, notes } of entries) {
    const onUnread = (word: string) => reading.noteUnread(line, word);
    reading.add(line, {
      ...item,
      description: notes.join(' '),
      ...settleClaims(notes.flatMap((note) => claimsIn(note, onUnread))),
    });
  }
  return reading;
}

function listLines(source: Line[]): ListLine[] {
  const worded = source
    .map(({ line, text }) => ({ line, text: cleanLine(text) }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  return worded.map(({ line, text }, index) =>
    readListLine(text, line, worded[index - 1]?.line !== line - 1),
  );
}

/** Text copied from a PDF or a web page often has the price on a line of its own, below its item. */
function withPricesAttached(lines: ListLine[]): ListLine[] {
  const capitalsAreItems = most(
    lines.filter(({ text }) => text),
    ({ text }) => isInCapitals(text),
  );
  let title: ListLine | undefined;
  return lines.filter((current) => {
    if (!current.text && title) {
      [title.price, title] = [current.price, undefined];
      return false;
    }
    if (current.price || current.level > 0 || looksLikeHeading(current.text, capitalsAreItems))
      title = undefined;
    else if (!title || current.followsBlank || /^\p{Ll}/u.test(title.text)) title = current;
    return true;
  });
}

function servedBy(text: string): keyof Prices | undefined {
  const [glass, bottle] = [/by the glass/i.test(text), /\bbottles?\b/i.test(text)];
  if (glass === bottle) return undefined;
  return glass ? 'glassPrice' : 'bottlePrice';
}

/** Only what a note states outright. A description that mentions butter marks nothing. */
function claimsIn(note: string, onUnread: (word: string) => void): Claim[] {
  const start = note.search(new RegExp(`(?:does not |not )?${ALLERGEN_NOTE.source}`, 'i'));
  const { claims, unread } = readAllergenList(note.slice(Math.max(0, start)), 'contains');
  // With no such word, a note counts only if it is nothing but allergens: "milk, eggs, fish".
  if (start < 0)
    return unread.length === 0 && !/\p{L} \p{L}/u.test(note.replace(/tree nut/i, '')) ? claims : [];
  unread.forEach(onUnread);
  return claims;
}
