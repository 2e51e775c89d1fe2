// The way from a menu that is set in type to its items:
//
//   phrases, gutters, columns   a page's words, in reading order  (page-lines)
//   menu-line                   each line's price, its first words and their style
//   cues, roles                 which lines are headings, names and descriptions
//   printed-item, doubts        each item's entry, and what of it to check
import { splitMarksOff } from '../../fields/diet-marks.ts';
import { Reading } from '../../reading.ts';
import { headingText } from '../headings.ts';
import { addEntry } from '../list-entry.ts';
import type { ListKey } from '../list-key.ts';
import { doubterOf } from './doubts.ts';
import type { MenuLine } from './menu-line.ts';
import { entryOf, type PrintedItem, type Section } from './printed-item.ts';
import { ADDITION } from './role-choices.ts';
import { rolesOf, type CastLine } from './roles.ts';
import { warnOfIcons, withAsides, withoutRemarks, type Skip } from './set-aside.ts';
import { sizeHeadingsIn, type SizeHeading } from './size-headings.ts';

const MAX_HEADING_WORDS = 5;
/** How many lines below the headings of its columns the first price may be. */
const FIRST_PRICE_WITHIN = 4;
const ORNAMENTS = /^[^\p{L}\p{N}“"]+|(?<![^\p{L}\p{N}”"])[^\p{L}\p{N}”"]+$/gu;

export function readPrint(lines: MenuLine[], key: ListKey): Reading {
  const reading = new Reading();
  const skip: Skip = ({ line, text }, reason) => reading.skip(line, text, reason);

  const items = withoutRemarks(itemsOf(rolesOf(withAsides(lines, skip)), skip), skip);

  const doubtsOf = doubterOf(items);
  for (const item of items) {
    const entry = entryOf(item, key);
    for (const field of doubtsOf(item, entry)) reading.flag(entry.line, field);
    // Its marks are read from `marked`, and are no part of what a guest calls it.
    const title = splitMarksOff(entry.title, key).rest.replace(/(?<=[^\s*]) ?\*+$/, '');
    addEntry(reading, { ...entry, title }, key);
  }
  reading.skipped.sort((a, b) => a.line - b.line);
  warnOfIcons(reading);
  return reading;
}

function itemsOf(cast: CastLine[], skip: Skip): PrintedItem[] {
  const items: PrintedItem[] = [];
  let section: Section = { name: '', sizes: [] };
  for (const [index, { line, role, sureness }] of cast.entries()) {
    const below = cast.slice(index + 1, index + 1 + FIRST_PRICE_WITHIN);
    const found = sizeHeadingsIn(line, below.find((next) => next.line.isPriced)?.line);
    // One size after a name is that item's own, as in "Pale Ale   440ml".
    const isOwn =
      role === 'name' && found.length === 1 && !line.lead.includes(found[0]?.label ?? '');
    const sizes = isOwn ? [] : found;
    const item = items.at(-1);
    if (sizes.length > 0 || role === 'heading') {
      section = sectionUnder(line, sizes, section);
      skip(line, { code: 'section_heading' });
    } else if (role === 'name') items.push({ section, names: [line], details: [], sureness });
    else if (item && role === 'more_name') item.names.push(line);
    else if (item && role === 'detail') item.details.push(line);
    else {
      const isOnePrice =
        line.isPriced && !line.aside && item?.section !== section && !ADDITION.test(line.text);
      if (isOnePrice) section.priced ??= line;
      skip(line, line.aside ?? { code: line.isPriced ? 'note_to_guests' : 'belongs_to_no_item' });
    }
  }
  return items;
}

function sectionUnder(line: MenuLine, sizes: SizeHeading[], last: Section): Section {
  const { lead, text, isPriced } = line;
  if (!lead || sizes.some(({ label }) => lead.includes(label))) return { ...last, sizes };
  const isWhole =
    sizes.length === 0 &&
    !isPriced &&
    text.split(' ').length <= MAX_HEADING_WORDS &&
    !text.includes('(');
  return {
    name: headingText(isWhole ? text.replace(ORNAMENTS, '') : lead),
    // Columns of prices go on under the next heading.
    sizes: sizes.length > 0 ? sizes : last.sizes.filter(({ across }) => across !== undefined),
    priced: isPriced ? line : undefined,
  };
}
