import { nameKey } from './fold.ts';
import { summaryLine } from './item.ts';
import type { Listing } from './served-items.ts';

export const distinct = (texts: string[]) => [...new Set(texts)].filter(Boolean);

type Tell = (item: Listing) => string;

/** Any of these may be the one that says "Kids", so each is given wherever it differs. */
const WHEREABOUTS: Tell[] = [
  ({ producer }) => producer,
  ({ vintage }) => vintage,
  ({ menuName = '' }) => menuName,
  ({ section }) => section,
];

/**
 * By id, what tells an item from the others of its name, such as "Kids" or "Lunch, Burgers". A last
 * resort is its price, which has words in it: `priceLine` gives them. A special is on no menu, and
 * `special` is the word for that.
 */
export function namesakeNotes(
  items: Listing[],
  priceLine: Tell,
  special = 'special',
): Map<string, string> {
  const placed = items.map((item) =>
    item.isSpecial ? { ...item, menuName: special, section: '' } : item,
  );
  const groups = [...Map.groupBy(placed, ({ name }) => nameKey(name)).values()];
  const varying = (tells: Tell[], group: Listing[]) =>
    tells.filter((tell) => new Set(group.map(tell)).size > 1);
  const noteOf = (item: Listing, tells: Tell[]) =>
    distinct(tells.map((tell) => tell(item))).join(', ');

  return new Map(
    groups
      .filter(({ length }) => length > 1)
      .flatMap((group) => {
        const tells = varying(WHEREABOUTS, group);
        return [...Map.groupBy(group, (item) => noteOf(item, tells)).values()].flatMap((alike) => {
          const all = [...tells, ...varying([priceLine, summaryLine], alike).slice(0, 1)];
          return alike.map((item) => [item.id, noteOf(item, all)] as const);
        });
      }),
  );
}

export const withNote = (name: string, note?: string) => (note ? `${name} (${note})` : name);

/** Names those chosen. When all the items of a name are, that name alone says so, but for a special's. */
export function namesOfChosen(
  items: Listing[],
  chosen: Set<string>,
  priceLine: Tell,
  special?: string,
): string[] {
  const notes = namesakeNotes(items, priceLine, special);
  return [...Map.groupBy(items, ({ name }) => nameKey(name)).values()].flatMap((group) => {
    const some = group.filter(({ id }) => chosen.has(id));
    return some.length === group.length && !some.some(({ isSpecial }) => isSpecial)
      ? (some[0]?.name ?? [])
      : some.map(({ id, name }) => withNote(name, notes.get(id)));
  });
}
