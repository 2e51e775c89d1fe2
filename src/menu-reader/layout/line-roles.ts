import type { Size } from '../../domain/menu/sizes.ts';
import type { SkipReason } from '../remark.ts';
import { most } from '../most.ts';
import {
  headingBeforeRemark,
  isInCapitals,
  isRemark,
  looksLikeHeading,
  looksLikeName,
} from './headings.ts';
import type { Entry } from './list-entry.ts';
import type { ListLine } from './list-line.ts';
import { isAllergenNote } from './list-notes.ts';
import { additionsIn, EXTRAS, sizesHeadedBy } from './price-lines.ts';

/** What a line of a list is. The last three belong to the item above it. */
type Role =
  | { is: 'skipped'; reason: SkipReason }
  | { is: 'heading'; text: string }
  | { is: 'labels'; labels: string[] }
  | { is: 'item'; isDoubtful: boolean }
  | { is: 'additions'; additions: Size[] }
  | { is: 'sizes' | 'region' | 'note' };

const MEAL =
  /^(?:breakfast|brunch|lunch|dinner|happy hour|late night|desayunos?|comidas?|cenas?|men[uú])\b|^[\p{L}&' ]{3,40} \(/iu;
const startsSmall = ({ text }: ListLine) => /^\p{Ll}/u.test(text);

/** Tells what each line of a list is, by how the list as a whole is set out. */
export function lineSorter(lines: ListLine[]) {
  const priced = lines.filter(
    ({ price, text, whole }) => price && text && additionsIn(whole).length === 0,
  );
  const itemLevel = lines.find(({ price, text }) => price && text)?.level ?? 0;
  const itemsAreInCapitals = most(priced.length > 0 ? priced : lines, ({ text }) =>
    isInCapitals(text),
  );
  const itemsStartSmall = most(priced, startsSmall);
  const areDescribed = most(
    lines.flatMap(({ price }, index) => (price ? [lines[index + 1]] : [])),
    (next) => next !== undefined && !next.price && !next.followsBlank,
  );

  const headed = new Set(lines.flatMap(({ line, level }) => (level > 0 ? line : [])));
  const isHeaded = (entry?: Entry) => entry !== undefined && headed.has(entry.line);

  function additionsOf({ whole, level, price }: ListLine, open?: Entry): Size[] {
    // On a set menu, "Fillet +10" is a dish.
    if (priced.length === 0 && !price) return [];
    // Where each item is a Markdown heading, a priced line under one can only be added to it.
    const isUnder = level === 0 && price && open?.price && isHeaded(open) && !whole.includes(',');
    const stated = additionsIn(whole, open?.price);
    return stated.length === 0 && isUnder ? additionsIn(`add ${whole}`) : stated;
  }

  function headingIn(current: ListLine, next?: ListLine, open?: Entry): string | undefined {
    const { text, level, followsBlank, price, hasNumbers } = current;
    if (level > 0) return !price && (itemLevel === 0 || level < itemLevel) ? text : undefined;
    if (itemLevel > 0 || isAllergenNote(text)) return undefined;
    const leadsItems =
      next?.price !== undefined && additionsIn(next.whole).length === 0 && (followsBlank || !open);
    const lead = headingBeforeRemark(current.whole, !price && leadsItems, Boolean(price));
    // "Sides: choice of fries or slaw" is about the dish above it.
    if (lead && (!price || !open || followsBlank) && !(open && !followsBlank && EXTRAS.test(lead)))
      return lead;
    if (price || hasNumbers) return undefined;
    const isShort = followsBlank && leadsItems && text.split(' ').length <= 4;
    return (isShort && !(isRemark(text) && !open)) || looksLikeHeading(text, itemsAreInCapitals)
      ? text
      : undefined;
  }

  function isItem(current: ListLine, open?: Entry, before?: ListLine): boolean {
    const { text, level, price, hasNumbers, followsBlank } = current;
    if (!text || (!price && isAllergenNote(text))) return false;
    if (itemLevel > 0) return level === itemLevel || (price !== undefined && !isHeaded(open));
    if (priced.length === 0) return open !== undefined || !isRemark(text) || before === undefined;
    if (price) return true;
    // Allergen numbers make a dish of a name whose price is missing.
    const isDescription = areDescribed && open?.notes.length === 0;
    return hasNumbers && (!open || followsBlank || (looksLikeName(text) && !isDescription));
  }

  return function roleOf(
    current: ListLine,
    index: number,
    open: Entry | undefined,
    section: string,
  ): Role {
    const { text, level, price, sizes, followsBlank, aside } = current;
    const next = lines[index + 1];
    const skipped = (reason: SkipReason): Role => ({ is: 'skipped', reason });

    // "Lunch 11am-3pm" heads the dishes below it.
    if (aside && MEAL.test(text) && next?.price && (!open || followsBlank || isInCapitals(text)))
      return { is: 'heading', text };
    if (aside) return skipped(aside);

    const additions = additionsOf(current, open);
    const isOwnSection = EXTRAS.test(section) && (!open || EXTRAS.test(open.title));
    if (additions.length > 0 && !isOwnSection)
      return open ? { is: 'additions', additions } : skipped({ code: 'note_to_guests' });
    if (open && !text && sizes) return { is: 'sizes' };

    const labels = price ? [] : sizesHeadedBy(text);
    if (labels.length > 0) return { is: 'labels', labels };
    const heading = headingIn(current, next, open);
    if (heading) return { is: 'heading', text: heading };
    if (isItem(current, open, lines[index - 1])) {
      const isOdd = priced.length > 0 && (!price || (startsSmall(current) && !itemsStartSmall));
      return { is: 'item', isDoubtful: isOdd && level === 0 };
    }
    if (open && level > 0) return { is: 'region' };
    if (open && !followsBlank && (text || (current.hasNumbers && !price))) return { is: 'note' };
    const isNotice = isAllergenNote(text) || (!open && isRemark(text) && priced.length === 0);
    return skipped({ code: isNotice ? 'note_to_guests' : 'belongs_to_no_item' });
  };
}
