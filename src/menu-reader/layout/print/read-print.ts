import { allergensNamedIn } from '../../../domain/menu/allergen-words.ts';
import { fold } from '../../../domain/menu/fold.ts';
import { splitMarksOff } from '../../fields/diet-marks.ts';
import { most } from '../../most.ts';
import { Reading } from '../../reading.ts';
import type { SkipReason } from '../../remark.ts';
import { asideIn } from '../asides.ts';
import { HEADINGS } from '../field-headings.ts';
import { headingText, looksLikeHeading } from '../headings.ts';
import { addEntry } from '../list-entry.ts';
import { listKey } from '../list-key.ts';
import { doubtsOf } from './doubts.ts';
import type { MenuLine } from './menu-line.ts';
import { entryOf, type PrintedItem, type Section } from './printed-item.ts';
import { ADDITION } from './role-choices.ts';
import { rolesOf, type CastLine } from './roles.ts';
import { sizeHeadingsIn } from './size-headings.ts';

const MAX_UNPRICED_NAME = 60;
const MIN_IN_KEY = 5;

const COLUMN_HEADINGS = new RegExp(
  `^(?:(?:${HEADINGS.name}|${HEADINGS.description}|${HEADINGS.price}|bin)(?: |$))+$`,
);

const MEAL = /^(?:brunch|lunch|dinner|breakfast|happy hour)\b/i;

type Skip = (line: MenuLine, reason: SkipReason) => void;

/** A menu as it is set in type: headings, and under them names, descriptions and prices. */
export function readPrint(lines: MenuLine[], foods: string[]): Reading {
  const reading = new Reading();
  const skip: Skip = ({ line, text }, reason) => reading.skip(line, text, reason);
  const { key, legends } = listKey(lines, foods);
  const items = withoutRemarks(itemsOf(rolesOf(withAsides(lines, legends, skip)), skip), skip);

  const entries = items.map(entryOf);
  const doubts = doubtsOf(items, entries);
  for (const [index, entry] of entries.entries()) {
    for (const field of doubts[index] ?? []) reading.flag(entry.line, field);
    // Its marks are read from `marked`, and are no part of what a guest calls it.
    const title = splitMarksOff(entry.title, key).rest.replace(/(?<=\S) ?\*+$/, '');
    addEntry(reading, { ...entry, title }, key);
  }
  reading.skipped.sort((a, b) => a.line - b.line);
  warnOfIcons(reading);
  return reading;
}

/** Headers and footers are taken out, since an item may go on past them. */
export function withAsides(lines: MenuLine[], legends: Set<number>, skip: Skip): MenuLine[] {
  return lines.flatMap((line) => {
    const { text, isFurniture, isPriced, lead } = line;
    if (!/[\p{L}\p{N}]/u.test(text)) return [];
    if (legends.has(line.line)) return { ...line, aside: { code: 'legend' } };
    if (isColumnHeadings(line)) {
      skip(line, { code: 'repeated_headings' });
      return [];
    }
    if (!isFurniture || (isPriced && lead)) return { ...line, aside: asideOf(line) };
    skip(line, { code: 'page_furniture' });
    return [];
  });
}

/** A dish or a heading may have a remark after it, as in "BRUNCH weekends 11am–3pm". */
function asideOf({ text, lead, rest, isPriced }: MenuLine): SkipReason | undefined {
  const aside = asideIn(text);
  const leads =
    aside && rest !== '' && !asideIn(lead) && asideIn(rest) && lead.split(' ').length < 6;
  return leads &&
    (isPriced ? aside.code === 'note_to_guests' : looksLikeHeading(lead, true) || MEAL.test(lead))
    ? undefined
    : aside;
}

const isColumnHeadings = ({ text, isPriced }: MenuLine) =>
  !isPriced && text.length < MAX_UNPRICED_NAME && COLUMN_HEADINGS.test(fold(text));

function itemsOf(cast: CastLine[], skip: Skip): PrintedItem[] {
  const items: PrintedItem[] = [];
  let section: Section = { name: '', sizes: [] };
  for (const [index, { line, role, sureness }] of cast.entries()) {
    const sizes = sizeHeadingsIn(
      line,
      cast.slice(index + 1, index + 5).find((next) => next.line.isPriced)?.line,
    );
    const item = items.at(-1);
    const priced = line.isPriced ? line : undefined;
    if (sizes.length > 0 || role === 'heading') {
      const isNamed = line.lead !== '' && sizes.every(({ label }) => !line.lead.includes(label));
      // Columns of prices go on under the next heading.
      const kept =
        sizes.length > 0 ? sizes : section.sizes.filter(({ across }) => across !== undefined);
      section = isNamed
        ? {
            name: headingText(
              sizes.length > 0 || priced || line.text.split(' ').length > 5 || /\(/.test(line.text)
                ? line.lead
                : line.text.replace(/^[^\p{L}\p{N}“"]+|[^\p{L}\p{N}”"]+$/gu, ''),
            ),
            sizes: kept,
            priced,
          }
        : { ...section, sizes };
      skip(line, { code: 'section_heading' });
    } else if (role === 'name') items.push({ section, names: [line], details: [], sureness });
    else if (item && role === 'more_name') item.names.push(line);
    else if (item && role === 'detail') item.details.push(line);
    else {
      if (!line.aside && item?.section !== section && !ADDITION.test(line.text))
        section.priced ??= priced;
      skip(line, line.aside ?? { code: priced ? 'note_to_guests' : 'belongs_to_no_item' });
    }
  }
  return items;
}

/** On a menu with prices, what has none is an item only if it is set as the others are. */
function withoutRemarks(items: PrintedItem[], skip: Skip): PrintedItem[] {
  const hasPrice = ({ names, details, section }: PrintedItem) =>
    section.priced !== undefined || [...names, ...details].some(({ isPriced }) => isPriced);
  if (!most(items, hasPrice)) return items;
  const alike = Map.groupBy(items, ({ names }) => names[0]?.style);
  const sections = Map.groupBy(items, ({ section }) => section);
  const headings = new Set(items.map(({ section }) => fold(section.name)));
  const areItems = new Set(
    [...alike].flatMap(([style, all]) => (all.length > 2 || all.some(hasPrice) ? style : [])),
  );
  return items.filter((item) => {
    const [name] = item.names;
    // A web page's list of its sections.
    const isLink = headings.has(fold(name?.lead ?? ''));
    const isListed =
      sections.get(item.section)?.every((one) => !hasPrice(one)) &&
      (sections.get(item.section)?.length ?? 0) > 2 &&
      item.section.name !== '';
    const isLikeItems = isListed
      ? item.sureness > 0
      : areItems.has(name?.style) && item.sureness > 1;
    if (hasPrice(item) || (isLikeItems && !isLink && (name?.lead.length ?? 0) < MAX_UNPRICED_NAME))
      return true;
    for (const line of [...item.names, ...item.details]) skip(line, { code: 'belongs_to_no_item' });
    return false;
  });
}

/** A bare list of allergens that no item refers to is the key to some pictures. */
function warnOfIcons(reading: Reading): void {
  const listed = reading.skipped.filter(
    ({ text, reason }) =>
      reason.code !== 'note_to_guests' &&
      !/[,.]/.test(text) &&
      allergensNamedIn(fold(text)).length > 0,
  );
  const named = allergensNamedIn(fold(listed.map(({ text }) => text).join(' ')));
  const [first] = listed;
  if (first && named.length >= MIN_IN_KEY && !reading.items.some(({ allergens }) => allergens))
    reading.warn(first.line, first.text, { code: 'icons_not_read' });
}
