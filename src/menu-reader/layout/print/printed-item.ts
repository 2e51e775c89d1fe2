import type { Size } from '../../../domain/menu/sizes.ts';
import { splitVintage } from '../../../domain/menu/vintage.ts';
import { guessKind } from '../../fields/guess-kind.ts';
import type { Entry } from '../list-entry.ts';
import { additionsIn, servedBy } from '../price-lines.ts';
import { isMarks } from './line-prices.ts';
import type { MenuLine } from './menu-line.ts';
import type { SizeHeading } from './size-headings.ts';
import { middleOf, runsBetween } from './typed-line.ts';

export interface Section {
  name: string;
  sizes: SizeHeading[];
  /** Its heading, where that has the one price of all its items. */
  priced?: MenuLine;
}

export interface PrintedItem {
  section: Section;
  /** One line, unless the name runs on. */
  names: MenuLine[];
  details: MenuLine[];
  /** How much its first line looks like a name. */
  sureness: number;
}

const ADDITION = /[([]?(?:\+ ?\p{L}|\b(?:add|añad\p{L}+|agreg\p{L}+)\b).*/iu;
/** In sizes of type. */
const MAX_OFF_COLUMN = 3;

export function entryOf({ section, names, details }: PrintedItem): Entry {
  const lines = [...names, ...details];
  const priced = pricedLines(names, details);
  const whole = names.map(({ lead }) => lead).join(' ');
  const isVariant = (line: MenuLine) =>
    priced.length > 1 && priced.includes(line) && !names.includes(line);
  const said = [
    ...names.map(({ rest }) => rest),
    ...details.map((line) =>
      isVariant(line) ? line.rest : priced.includes(line) ? wordsOf(line) : line.text,
    ),
  ].filter(Boolean);
  const { notes, additions } = withoutAdditions(said);
  const described = notes.filter((note) => !isMarks(note) || /\p{Ll}{4}/u.test(note));
  const [title = whole, ...listed] =
    described.length > 0 ? [whole] : splitAtList(whole, section.name);
  const sizes = (priced.length > 0 ? priced : [section.priced ?? []].flat()).flatMap((line) =>
    sizesOn(line, section.sizes, isVariant(line) ? line.lead : ''),
  );
  const isPlain = sizes.length <= 2 && sizes.every(({ label }) => !label);
  return {
    line: names[0]?.line ?? 0,
    lines: lines.map(({ line }) => line),
    title: withVintage(title, names.map(({ rest }) => rest).join(' '), section.name),
    notes: joinedUp([...listed, ...described]),
    marked: [
      title,
      ...listed,
      ...said.map((note) => (isMarks(note) ? `${title} ${note}` : note)),
      ...lines.flatMap(({ marks }) => (marks ? `${title} ${marks}` : [])),
    ],
    section: section.name,
    priceField: servedBy(section.name),
    additions: additions.length > 0 ? additions : undefined,
    ...(isPlain ? { price: sizes.map(({ price }) => price).join('/') } : { sizes }),
  };
}

/** `Tuna Crudo, Green Olives, Chili` is a dish and what is in it. A wine's line is all its name. */
function splitAtList(text: string, section: string): string[] {
  const [, name, list] = /^([^,(]+ [^,(]+), ([^,]+,.+)$/.exec(text) ?? [];
  const isDish =
    guessKind({ ...splitVintage(text), section }) === 'dish' && !/\d/.test(text.slice(-20));
  return name && list && isDish ? [name, list] : [text];
}

/** A wine's year is often printed last, after where it is from. */
function withVintage(title: string, rest: string, section: string): string {
  const { vintage } = splitVintage(rest);
  const isFood = guessKind({ name: title, section, bottlePrice: 1 }) !== 'wine';
  return vintage && !isFood && !splitVintage(title).vintage ? `${title} ${vintage}` : title;
}

const wordsOf = ({ lead, rest }: MenuLine) => [lead, rest].filter(Boolean).join(' ');

/** An item's price is the first, and any that are its sizes or its variants. Others are remarks. */
export function pricedLines(names: MenuLine[], details: MenuLine[]): MenuLine[] {
  const all = [...names, ...details].filter(({ amounts }) => amounts.length > 0);
  const [first] = all;
  const isShort = ({ lead, rest }: MenuLine) => lead.split(' ').length <= 4 && isMarks(rest);
  const areVariants = first && !names.includes(first) && all.every(isShort);
  return all.filter((line) => line === first || areVariants || !line.lead);
}

function sizesOn(line: MenuLine, headings: SizeHeading[], variant: string): Size[] {
  const { amounts, runs, size } = line;
  return amounts.map(({ price, label, start, end }, index) => {
    const at = middleOf(runsBetween(runs, start, end));
    const off = ({ across }: SizeHeading) => Math.abs((across ?? NaN) - (at ?? NaN));
    const [nearest] = headings
      .filter((one) => off(one) < MAX_OFF_COLUMN * size)
      .sort((a, b) => off(a) - off(b));
    const heading =
      headings.length === amounts.length && amounts.length > 1 ? headings[index] : nearest;
    return {
      price,
      label: [variant.replaceAll(';', ','), label || heading?.label].filter(Boolean).join(' '),
    };
  });
}

function withoutAdditions(said: string[]): { notes: string[]; additions: Size[] } {
  const read = said.map((text) => {
    const [offer = ''] = ADDITION.exec(text) ?? [];
    const additions = additionsIn(offer.replace(/^[([]|[)\].]+$/g, ''));
    return { note: additions.length > 0 ? text.slice(0, -offer.length).trim() : text, additions };
  });
  return {
    notes: read.flatMap(({ note }) => note || []),
    additions: read.flatMap(({ additions }) => additions),
  };
}

/** A description's lines are one text, with any word that a line's end broke made whole. */
const joinedUp = (notes: string[]) =>
  notes.length > 0
    ? [
        notes
          .join('\n')
          .replace(/(?<=\p{L})-\n(?=\p{Ll})/gu, '-')
          .replaceAll('\n', ' '),
      ]
    : [];
