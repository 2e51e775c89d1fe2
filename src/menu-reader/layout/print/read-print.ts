import { Reading } from '../../reading.ts';
import type { SkipReason } from '../../remark.ts';
import { asideIn } from '../asides.ts';
import { headingText } from '../headings.ts';
import { addEntry } from '../list-entry.ts';
import { listKey } from '../list-key.ts';
import { doubtsOf } from './doubts.ts';
import type { MenuLine } from './menu-line.ts';
import { entryOf, type PrintedItem, type Section } from './printed-item.ts';
import { rolesOf } from './roles.ts';
import { sizeHeadingsIn } from './size-headings.ts';

/** A menu as it is set in type: headings, and under them names, descriptions and prices. */
export function readPrint(all: MenuLine[], foods: string[]): Reading {
  const reading = new Reading();
  const skip = ({ line, text }: MenuLine, reason: SkipReason) => reading.skip(line, text, reason);
  const { key, legends } = listKey(all, foods);
  const sizeHeadings = new Map(all.map((line) => [line, sizeHeadingsIn(line)]));
  const lines = all.filter((line) => {
    const reason = legends.has(line.line) ? ({ code: 'legend' } as const) : asideOf(line);
    if (reason) skip(line, reason);
    return !reason && /[\p{L}\p{N}]/u.test(line.text);
  });

  const items: PrintedItem[] = [];
  let section: Section = { name: '', sizes: [] };
  const roles = rolesOf(lines);
  for (const [index, line] of lines.entries()) {
    const { role, cues } = roles[index] ?? {};
    const sizes = sizeHeadings.get(line) ?? [];
    const item = items.at(-1);
    if (sizes.length > 0 || role === 'heading') {
      const isNamed =
        line.lead && line.lead !== sizes[0]?.label && (role === 'heading' || role === 'name');
      const kept =
        sizes.length > 0 ? sizes : section.sizes.filter(({ across }) => across !== undefined);
      section = isNamed
        ? { name: headingText(line.lead), sizes: kept, priced: line.isPriced ? line : undefined }
        : { ...section, sizes };
      skip(line, { code: 'section_heading' });
    } else if (role === 'name')
      items.push({ section, names: [line], details: [], sureness: cues?.name ?? 0 });
    else if (item && role === 'more_name') item.names.push(line);
    else if (item && role === 'detail') item.details.push(line);
    else skip(line, { code: line.isPriced ? 'note_to_guests' : 'belongs_to_no_item' });
  }

  const entries = items.map(entryOf);
  const doubts = doubtsOf(items, entries);
  for (const [index, entry] of entries.entries()) {
    for (const field of doubts[index] ?? []) reading.flag(entry.line, field);
    addEntry(reading, entry, key);
  }
  reading.skipped.sort((a, b) => a.line - b.line);
  return reading;
}

function asideOf({ text, isFurniture, isPriced, lead }: MenuLine): SkipReason | undefined {
  if (isFurniture && !(isPriced && lead)) return { code: 'page_furniture' };
  return asideIn(text);
}
