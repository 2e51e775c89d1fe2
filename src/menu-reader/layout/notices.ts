import { allergensNamedIn, foldAllergenText } from '../../domain/menu/allergen-words.ts';
import { anyOf, fold } from '../../domain/menu/fold.ts';
import type { Reading } from '../reading.ts';
import type { Remark, SkipReason } from '../remark.ts';

const LOOSE: SkipReason['code'][] = ['belongs_to_no_item', 'note_to_guests', 'page_furniture'];
// English and Spanish.
const WARNS = anyOf(
  'contains?|traces?|(?:fried|cooked|made|prepared|dressed) (?:in|with)|handles?|contienen?|contener|llevan?|trazas|(?:frit|cocinad|elaborad)[oa]s (?:en|con)',
);
const FREE_OF = /\w+ free\b|\b(?:sin|no|without) \w+/g;
/** A menu has a few. More are the descriptions of dishes that were not read. */
const MAX_NOTICES = 50;

/**
 * "All desserts contain nuts" belongs to no one dish, and must not be lost. It is warned of, and puts its
 * allergens in doubt for the section that it stands at the top of, or names.
 */
export function heedNotices(reading: Reading): void {
  const { items, origins, skipped } = reading;
  const headings = skipped.filter(({ reason }) => reason.code === 'section_heading');
  const notices = paragraphsOf(skipped.filter(({ reason }) => LOOSE.includes(reason.code)))
    .map(({ line, text }) => ({ line, text, words: foldAllergenText(text).replace(FREE_OF, '') }))
    .filter(({ words }) => WARNS.test(words) && allergensNamedIn(words).length > 0)
    .slice(0, MAX_NOTICES);

  for (const { line, text, words } of notices) {
    if (notices.find((one) => one.text === text)?.line === line)
      reading.warn(line, text, { code: 'note_for_several' });
    const next = origins.findIndex(({ lines: [first = 0] }) => first > line);
    const lastItem = origins[next - 1]?.lines[0] ?? 0;
    const isAtTop =
      next >= 0 && headings.some((heading) => heading.line > lastItem && heading.line < line);
    const sections = new Set(items.map(({ section = '' }) => section));
    const named = [...sections].filter(
      (section) =>
        section &&
        ` ${words} `.includes(` ${fold(section)} `) &&
        allergensNamedIn(fold(section)).length === 0,
    );
    const meant = new Set(named.length > 0 ? named : isAtTop ? [items[next]?.section] : []);
    for (const [index, item] of items.entries()) {
      if (!item.section || !meant.has(item.section)) continue;
      const doubted = [...new Set([...(item.doubted ?? []), ...allergensNamedIn(words)])];
      reading.amend(index, { ...item, doubted }, 'allergens');
    }
  }
}

/** A sentence may wrap between its warning and its allergen. */
function paragraphsOf(lines: Remark<SkipReason>[]): { line: number; text: string }[] {
  const paragraphs: { line: number; text: string }[] = [];
  for (const [index, { line, text }] of lines.entries()) {
    const [open, above] = [paragraphs.at(-1), lines[index - 1]];
    const goesOn = above?.line === line - 1 && !/[.!?]$/.test(above.text) && /^\p{Ll}/u.test(text);
    if (open && goesOn) open.text += ` ${text}`;
    else paragraphs.push({ line, text });
  }
  return paragraphs;
}
