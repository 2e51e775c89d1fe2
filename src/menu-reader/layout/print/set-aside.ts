// The lines of a printed menu that are no part of its items.
import { allergensNamedIn } from '../../../domain/menu/allergen-words.ts';
import { fold } from '../../../domain/menu/fold.ts';
import { most } from '../../most.ts';
import type { Reading } from '../../reading.ts';
import type { SkipReason } from '../../remark.ts';
import { asideIn } from '../asides.ts';
import { HEADINGS } from '../field-headings.ts';
import { looksLikeHeading } from '../headings.ts';
import type { MenuLine } from './menu-line.ts';
import type { PrintedItem } from './printed-item.ts';

export type Skip = (line: MenuLine, reason: SkipReason) => void;

const MAX_NAME = 60;
const MIN_IN_KEY = 5;
const MEAL = /^(?:brunch|lunch|dinner|breakfast|happy hour)\b/i;
const COLUMN_HEADINGS = new RegExp(
  `^(?:(?:${HEADINGS.name}|${HEADINGS.description}|${HEADINGS.price}|bin)(?: |$))+$`,
);

/** Headers and footers are taken out, since an item may go on past them. Small print is only marked. */
export function withAsides(lines: MenuLine[], skip: Skip): MenuLine[] {
  return lines.flatMap((line) => {
    const { text, isFurniture, isPriced, lead } = line;
    if (!/[\p{L}\p{N}]/u.test(text)) return [];
    if (line.isLegend) return { ...line, aside: { code: 'legend' } };
    if (!isPriced && text.length < MAX_NAME && COLUMN_HEADINGS.test(fold(text)))
      skip(line, { code: 'repeated_headings' });
    // A page's last dish may repeat another page's, where a document says outright what it hides.
    else if (isFurniture && !(isPriced && lead && line.place))
      skip(line, { code: 'page_furniture' });
    else return { ...line, aside: asideOf(line) };
    return [];
  });
}

/** A dish or a heading may have a remark after it, as in "BRUNCH weekends 11am–3pm". */
function asideOf({ text, lead, rest, isPriced, amounts }: MenuLine): SkipReason | undefined {
  const isLast = amounts.length > 0 && /\d ?\p{Sc}?$/u.test(text);
  const aside = asideIn(text, isLast ? text.search(/[^\s]+(?: \p{Sc})?$/u) : undefined);
  if (!aside || !rest || lead.split(' ').length > 5 || asideIn(lead) || !asideIn(rest))
    return aside;
  const leads = isPriced
    ? aside.code === 'note_to_guests'
    : looksLikeHeading(lead, true) || MEAL.test(lead);
  return leads ? undefined : aside;
}

const hasPrice = ({ names, details, section }: PrintedItem) =>
  section.priced !== undefined || [...names, ...details].some(({ isPriced }) => isPriced);

/** On a menu with prices, what has none is an item only if it is set as others are. */
export function withoutRemarks(items: PrintedItem[], skip: Skip): PrintedItem[] {
  if (!most(items, hasPrice)) return items;
  const groupsWhere = <Key>(
    keyOf: (item: PrintedItem) => Key,
    test: (all: PrintedItem[]) => boolean,
  ) => new Set([...Map.groupBy(items, keyOf)].filter(([, all]) => test(all)).map(([key]) => key));
  const nameStyles = groupsWhere(
    ({ names }) => names[0].style,
    (all) => all.length > 2 || all.some(hasPrice),
  );
  const unpricedLists = groupsWhere(
    ({ section }) => section,
    (all) => all.length > 2 && !all.some(hasPrice),
  );
  // A web page lists its sections at its top.
  const headings = new Set(items.map(({ section }) => fold(section.name)));

  const pricedStyles = new Set(items.filter(hasPrice).map(({ names }) => names[0].style));
  const [first, last] = [items.findIndex(hasPrice), items.findLastIndex(hasPrice)];

  return items.filter((item, index) => {
    const { names, details, section, sureness } = item;
    const [{ style, lead }] = names;
    const isLikeItems =
      section.name && unpricedLists.has(section)
        ? sureness > 0
        : nameStyles.has(style) && sureness > 1;
    const isInMenu =
      (index > first && index < last) ||
      (section.name !== '' && pricedStyles.has(style)) ||
      looksLikeHeading(section.name, true);
    if (
      hasPrice(item) ||
      (isLikeItems && isInMenu && lead.length < MAX_NAME && !headings.has(fold(lead)))
    )
      return true;
    for (const line of [...names, ...details]) skip(line, { code: 'belongs_to_no_item' });
    return false;
  });
}

/** A bare list of allergens that no item refers to is the key to some pictures. */
export function warnOfIcons(reading: Reading): void {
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
