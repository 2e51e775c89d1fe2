import type { Size } from '../../../domain/menu/sizes.ts';
import { splitVintage } from '../../../domain/menu/vintage.ts';
import { guessKind } from '../../fields/guess-kind.ts';
import type { Entry } from '../list-entry.ts';
import type { ListKey } from '../list-key.ts';
import { additionsIn, servedBy } from '../price-lines.ts';
import { isMarks } from './line-prices.ts';
import { isOtherSize, type MenuLine } from './menu-line.ts';
import { headingOver, type SizeHeading } from './size-headings.ts';
import { withOrigin } from './wine-origin.ts';

export interface Section {
  name: string;
  sizes: SizeHeading[];
  /** The line that gives one price for all its items, such as its heading. */
  priced?: MenuLine;
}

export interface PrintedItem {
  section: Section;
  /** One line, unless the name runs on. */
  names: [MenuLine, ...MenuLine[]];
  details: MenuLine[];
  /** Below zero, its first line looks less like a name than like a description. */
  sureness: number;
}

const OFFER = /[([]? ?(?:\+ ?\p{L}|\b(?:add|añad\p{L}+|agreg\p{L}+)\b).*/iu;
const MAX_VARIANT_WORDS = 4;
const LONG_NAME = 60;

export function entryOf(item: PrintedItem, key: ListKey): Entry {
  const { section, names, details } = item;
  const lines = [...names, ...details];
  const priced = new Set(pricedLines(item));
  const variants = new Set(
    priced.size > 1
      ? details.filter((line) => priced.has(line) && !isOtherSize(line, names[0]))
      : [],
  );
  const wordsOf = (line: MenuLine) =>
    variants.has(line)
      ? line.rest
      : priced.has(line)
        ? `${line.lead} ${line.rest}`.trim()
        : line.text;
  const said = [...names.map(({ rest }) => rest), ...details.map(wordsOf)]
    .map((text, index, all) =>
      endsSentence(text, all[index + 1], lines[index], lines[index + 1]) ? `${text}.` : text,
    )
    .filter(Boolean);
  const { notes, additions } = withoutAdditions(said);
  const described = notes.filter((note) => !isMarks(note) || /\p{Ll}{4}/u.test(note));
  const whole = names.map(({ lead }) => lead).join(' ');
  const [title = whole, ...listed] =
    described.length > 0 && whole.length < LONG_NAME ? [] : splitAtList(whole, section.name);

  const marks = [...said.filter(isMarks), ...lines.flatMap((line) => apart(line.marks, key) || [])];
  const sizes = (priced.size > 0 ? [...priced] : [section.priced ?? []].flat()).flatMap((line) =>
    sizesOn(line, section.sizes, variants.has(line) ? line.lead : ''),
  );
  const isPlain = sizes.length < 2 && sizes.every(({ label }) => !label);
  return {
    line: names[0].line,
    lines: lines.map(({ line }) => line),
    ...withOrigin(title, [...names.map(({ rest }) => rest), details[0]?.lead ?? ''], section.name),
    // A line's end may break a word, or a warning such as "may / contain nuts".
    notes: [
      [...listed, ...described]
        .join('\n')
        .replace(/(?<=\p{L}-)\n(?=\p{Ll})/gu, '')
        .replaceAll('\n', ' '),
    ].filter(Boolean),
    marked: [title, ...listed, ...said, ...marks.map((text) => `${title} ${text}`)],
    section: section.name,
    priceField: servedBy(section.name),
    additions: additions.length > 0 ? additions : undefined,
    ...(isPlain ? { price: String(sizes[0]?.price ?? '') } : { sizes }),
  };
}

/** Words in another type that begin with a capital are a new thought, as a wine's notes are after its region. */
function endsSentence(text: string, nextText = '', line?: MenuLine, next?: MenuLine): boolean {
  const isNew =
    line?.style !== next?.style &&
    /^\p{Lu}\p{Ll}/u.test(nextText) &&
    (line?.isPriced || !next?.mayBeWrapped);
  return (
    Boolean(isNew) &&
    /\p{Ll}{3}$/u.test(text) &&
    !/\b(?:with|and|con|contains?|contiene)$/i.test(text)
  );
}

/** `VVG` is `VV G`, and `V V` is `VV`, where those are the menu's own marks. */
function apart(marks: string, { legend }: ListKey): string {
  const own = [...legend.keys()]
    .filter((mark) => /^\p{L}+$/u.test(mark))
    .sort((a, b) => b.length - a.length);
  const letters = marks.replace(/[\s*]/g, '');
  const found = own.length > 0 ? (letters.match(new RegExp(own.join('|'), 'giu')) ?? []) : [];
  const wasApart = marks
    .split(' ')
    .every((mark, at, all) => legend.has(mark.toLowerCase()) && mark !== all[at + 1]);
  return found.join('') === letters && !wasApart && !/\p{L}\*/u.test(marks)
    ? found.join(' ')
    : marks;
}

/** An item's price is the first, and any that are its sizes or its variants. Others are remarks. */
export function pricedLines({ names, details }: PrintedItem): MenuLine[] {
  const all = [...names, ...details].filter(({ amounts }) => amounts.length > 0);
  const [first] = all;
  const isShort = ({ lead, rest }: MenuLine) =>
    lead.split(' ').length <= MAX_VARIANT_WORDS && isMarks(rest);
  const areVariants = first && !names.includes(first) && all.every(isShort);
  return all.filter(
    (line) =>
      line === first ||
      areVariants ||
      !line.lead ||
      line.isRefrain ||
      (first && isOtherSize(line, first)),
  );
}

function sizesOn(line: MenuLine, headings: SizeHeading[], variant: string): Size[] {
  return line.amounts.map(({ price, label }, index) => ({
    price,
    label: [variant.replaceAll(';', ','), label || headingOver(line, index, headings)]
      .filter(Boolean)
      .join(' '),
  }));
}

/** `Tuna Crudo, Green Olives, Chili` is a dish and what is in it. A wine's line is all its name. */
function splitAtList(text: string, section: string): string[] {
  const [name = '', ...list] = text.split(', ');
  const isDish =
    guessKind({ ...splitVintage(text), section }) === 'dish' && !/\d/.test(text.slice(-20));
  return isDish &&
    (list.length > 1 || /^[^&]+$/.test(list.join().replace(/ (?:and|y) /, '&'))) &&
    name.includes(' ') &&
    !name.includes('(')
    ? [name, list.join(', ')]
    : [];
}

function withoutAdditions(said: string[]): { notes: string[]; additions: Size[] } {
  const read = said.map((text) => {
    const [offer = ''] = OFFER.exec(text) ?? [];
    const additions = additionsIn(offer.replace(/^[([ ]+|[)\]. ]{1,4}$/g, ''));
    return { note: additions.length > 0 ? text.slice(0, -offer.length).trim() : text, additions };
  });
  return {
    notes: read.flatMap(({ note }) => note || []),
    additions: read.flatMap(({ additions }) => additions),
  };
}
