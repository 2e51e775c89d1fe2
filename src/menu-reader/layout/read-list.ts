import { cleanLine } from '../../domain/text.ts';
import type { PriceField } from '../../domain/menu/sizes.ts';
import type { Line } from '../formats/content.ts';
import { most } from '../most.ts';
import { Reading } from '../reading.ts';
import { asideIn } from './asides.ts';
import { headingText, isInCapitals, looksLikeHeading } from './headings.ts';
import { addEntry, type Entry } from './list-entry.ts';
import { listKey, type ListKey } from './list-key.ts';
import { readListLine, type ListLine } from './list-line.ts';
import { ALLERGEN_NOTE } from './list-notes.ts';
import { additionsIn, servedBy, sizesHeadedBy } from './price-lines.ts';

const NAME_THEN_DESCRIPTION = /^(.+?)(?: [-–—] |: )(.+)$/;
const NAME_ENDS = / [-–—] |: /;

/** A menu as it is typed or pasted: headings, a line for each item, and notes under it. */
export function readList(source: Line[], foods: string[]): Reading {
  const reading = new Reading();
  const { key, legends } = listKey(source, foods);
  for (const { line, text } of source)
    if (legends.has(line)) reading.skip(line, cleanLine(text), { code: 'legend' });
  const lines = withPricesAttached(
    listLines(
      source.filter(({ line }) => !legends.has(line)),
      key,
    ),
  );
  const priced = lines.filter(({ price }) => price);
  const itemLevel = priced[0]?.level ?? 0;
  const itemsAreInCapitals = most(priced.length > 0 ? priced : lines, ({ text }) =>
    isInCapitals(text),
  );

  const entries: Entry[] = [];
  let open: Entry | undefined;
  let section = '';
  let priceField: PriceField = 'price';
  let labels: string[] = [];

  for (const [
    index,
    { line, text, marked, level, price, sizes, followsBlank },
  ] of lines.entries()) {
    const named = price ? [] : sizesHeadedBy(text);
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
    const added = open && price && !followsBlank ? additionsIn(`${text} ${price}`) : [];
    const aside = price ? undefined : asideIn(text);

    if (open && added.length > 0) {
      (open.additions ??= []).push(...added);
      open.lines.push(line);
    } else if (aside) {
      reading.skip(line, text, aside);
    } else if (named.length > 0) {
      [open, labels] = [undefined, named];
      reading.skip(line, text, { code: 'section_heading' });
    } else if (!price && isHeading) {
      labels = [];
      [open, section, priceField] = [undefined, headingText(text), servedBy(text) ?? 'price'];
      reading.skip(line, text, { code: 'section_heading' });
    } else if (text && (isItem || (price && (itemLevel === 0 || !open)))) {
      const [, title = text, note] = NAME_THEN_DESCRIPTION.exec(text) ?? [];
      const words = { title, notes: note ? [note] : [], marked: marked.split(NAME_ENDS) };
      open = { line, lines: [line], ...words, section, price, sizes, labels, priceField };
      entries.push(open);
    } else if (open && level > 0) {
      open.region = text;
    } else if (open && !followsBlank && text) {
      open.notes.push(price ? `${text} ${price}` : text);
      open.marked.push(marked);
      open.lines.push(line);
    } else {
      priceField = servedBy(text) ?? priceField;
      reading.skip(line, text || (price ?? ''), { code: 'belongs_to_no_item' });
    }
  }

  for (const entry of entries) addEntry(reading, entry, key);
  reading.skipped.sort((a, b) => a.line - b.line);
  return reading;
}

function listLines(source: Line[], key: ListKey): ListLine[] {
  const worded = source
    .map(({ line, text }) => ({ line, text: cleanLine(text) }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  return worded.map(({ line, text }, index) =>
    readListLine(text, line, worded[index - 1]?.line !== line - 1, key),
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
      const { price, sizes, marked } = current;
      Object.assign(title, { price, sizes, marked: `${title.marked} ${marked}` });
      title = undefined;
      return false;
    }
    if (current.price || current.level > 0 || looksLikeHeading(current.text, capitalsAreItems))
      title = undefined;
    else if (!title || current.followsBlank || /^\p{Ll}/u.test(title.text)) title = current;
    return true;
  });
}
