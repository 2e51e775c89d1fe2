import { ALLERGENS, isMarked, mostSevere, statusOf } from '../menu/allergens.ts';
import { nameKey } from '../menu/fold.ts';
import { blankItem, DETAILS, detailText, priceLine, type Item } from '../menu/item.ts';
import { distinct, withNote } from '../menu/namesakes.ts';
import type { Listing } from '../menu/served-items.ts';
import type { FormerWording } from './rewording.ts';

export interface TaughtItem extends Item {
  isPriority: boolean;
  formerWording: FormerWording[];
  /** Its name, with whatever tells it from another of the same name. */
  label: string;
}

export type ServedItem = Listing & { isPriority?: boolean; formerWording?: FormerWording[] };

/** The listings that are taught as one item, and what tells them from the rest of their name. */
interface Twins {
  listings: ServedItem[];
  notes: string[];
}

const DISTINCTIONS: ((item: Item) => string)[] = [
  ({ producer }) => producer,
  ({ vintage }) => vintage,
  ({ section }) => section,
  priceLine,
];

/** Gives each item a label of its own, so that a question about it has one meaning. */
export function taughtItems(items: ServedItem[]): TaughtItem[] {
  const labelled = [...Map.groupBy(items, ({ name }) => nameKey(name)).values()]
    .flatMap((namesakes) => withMenus(rejoined(toldApart(namesakes)).flatMap(byDish)))
    .flatMap(({ listings, notes }) =>
      listings.map((item): TaughtItem => ({
        ...item,
        isPriority: item.isPriority ?? false,
        formerWording: item.formerWording ?? [],
        label: withNote(item.name, distinct(notes).join(', ')),
      })),
    );
  const places = new Map(items.map(({ id }, index) => [id, index]));
  return [...Map.groupBy(labelled, ({ label }) => nameKey(label)).values()]
    .map((twins) => twins.reduce(asOne))
    .sort((a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0));
}

function toldApart(
  listings: ServedItem[],
  notes: string[] = [],
  [tell, ...others] = DISTINCTIONS,
): Twins[] {
  if (listings.length === 1 || !tell) return [{ listings, notes }];
  const parts = Map.groupBy(listings, tell);
  return [...parts].flatMap(([note, part]) =>
    toldApart(part, parts.size > 1 && note ? [...notes, note] : notes, others),
  );
}

/** Notes that read the same, such as "Mains" and "MAINS", tell nothing apart. */
function rejoined(parts: Twins[]): Twins[] {
  return [...Map.groupBy(parts, ({ notes }) => nameKey(notes.join(' '))).values()].map((alike) => ({
    listings: alike.flatMap(({ listings }) => listings),
    notes: alike[0]?.notes ?? [],
  }));
}

/** One dish on two menus is taught once. Without one recipe, different allergens mean two dishes. */
function byDish({ listings, notes }: Twins): Twins[] {
  if (listings.length === 1) return [{ listings, notes }];
  const recipes = new Set(listings.map(({ ingredients }) => nameKey(ingredients)));
  const marks = listings
    .filter(({ allergens }) => Object.keys(allergens).length > 0)
    .map((item) => ALLERGENS.filter((allergen) => isMarked(item, allergen)).join());
  const isOneDish = (recipes.size === 1 && !recipes.has('')) || new Set(marks).size <= 1;
  return [...Map.groupBy(listings, ({ menuName }) => isOneDish || menuName).values()].map(
    (part) => ({ listings: part, notes }),
  );
}

/** A price or a section may not say which one is the children's, where the menu's name does. */
function withMenus(namesakes: Twins[]): Twins[] {
  const menusOf = ({ listings }: Twins) =>
    distinct(listings.map(({ menuName = '' }) => menuName)).join(' and ');
  const bottleOf = ({ listings: [item] }: Twins) => `${item?.producer}|${item?.vintage}`;
  return [...Map.groupBy(namesakes, bottleOf).values()].flatMap((alike) =>
    new Set(alike.map(menusOf)).size > 1
      ? alike.map((twins) => ({ ...twins, notes: [menusOf(twins), ...twins.notes] }))
      : alike,
  );
}

/** Items that nothing tells apart are taught as one: what they agree on, and the worse of their allergens. */
function asOne(first: TaughtItem, twin: TaughtItem): TaughtItem {
  const blank = blankItem(first.id, first.kind);
  const disputed = DETAILS.filter(
    (key) => key !== 'name' && detailText(first[key]) !== detailText(twin[key]),
  );
  const allergens = ALLERGENS.map(
    (allergen) =>
      [allergen, mostSevere(statusOf(first, allergen), statusOf(twin, allergen))] as const,
  );
  return {
    ...first,
    ...Object.fromEntries(disputed.map((key) => [key, blank[key]])),
    allergens: Object.fromEntries(allergens),
    isPriority: first.isPriority || twin.isPriority,
    formerWording: [...first.formerWording, ...twin.formerWording],
  };
}
