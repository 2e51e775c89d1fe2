import { ALLERGENS, isMarked } from '../menu/allergens.ts';
import { nameKey } from '../menu/fold.ts';
import type { ItemDetails } from '../menu/item.ts';
import { distinct, withNote } from '../menu/namesakes.ts';
import type { Listing } from '../menu/served-items.ts';
import { pricesKey } from './prices-key.ts';

/** One thing that tells an item from the others of its name. */
export type Note =
  | { is: 'text'; text: string }
  | { is: 'special' }
  | { is: 'prices'; of: ItemDetails }
  | { is: 'menus'; names: string[] };

export interface Label {
  notes: Note[];
  /**
   * The name and its notes, for rules to compare and never to show. It decides which facts a name
   * gives away, so it is the same in every language.
   */
  labelText: string;
}

/** Listings of one name that these notes do not tell apart. */
interface Namesakes<T> {
  listings: T[];
  notes: Note[];
}

const DISTINCTIONS: ((item: Listing) => Note)[] = [
  ({ producer }) => ({ is: 'text', text: producer }),
  ({ vintage }) => ({ is: 'text', text: vintage }),
  ({ section }) => ({ is: 'text', text: section }),
  (item) => ({ is: 'prices', of: item }),
];

function keyOf(note: Note): string {
  if (note.is === 'special') return 'tonight’s special';
  if (note.is === 'prices') return pricesKey(note.of);
  return note.is === 'menus' ? note.names.join(' and ') : note.text;
}

export function withLabels<T extends Listing>(items: T[]): (T & Label)[] {
  return [...Map.groupBy(items, ({ name }) => nameKey(name)).values()]
    .flatMap(withSpecialsApart)
    .flatMap(({ listings, notes }) => {
      const byKey = new Map(notes.filter(keyOf).map((note) => [keyOf(note), note]));
      return listings.map((item) => ({
        ...item,
        notes: [...byKey.values()],
        labelText: withNote(item.name, [...byKey.keys()].join(', ')),
      }));
    });
}

/** A special is a dish of its own, however like the menu's it reads. */
function withSpecialsApart<T extends Listing>(ofOneName: T[]): Namesakes<T>[] {
  const apart = (listings: T[]) => withMenus(rejoined(toldApart(listings)).flatMap(byDish));
  const { specials, others } = Object.groupBy(ofOneName, ({ isSpecial }) =>
    isSpecial ? 'specials' : 'others',
  );
  if (!specials || !others) return apart(ofOneName);
  return [
    ...apart(specials).map((part) => withFirst({ is: 'special' }, part)),
    ...apart(others).map((part) => withFirst(menusOf(part), part)),
  ];
}

const withFirst = <T>(note: Note, part: Namesakes<T>) => ({
  ...part,
  notes: [note, ...part.notes],
});

const menusOf = ({ listings }: Namesakes<Listing>): Note => ({
  is: 'menus',
  names: distinct(listings.map(({ menuName = '' }) => menuName)),
});

function toldApart<T extends Listing>(
  listings: T[],
  notes: Note[] = [],
  [noteOf, ...others] = DISTINCTIONS,
): Namesakes<T>[] {
  if (listings.length === 1 || !noteOf) return [{ listings, notes }];
  const parts = Map.groupBy(listings, (item) => keyOf(noteOf(item)));
  return [...parts].flatMap(([key, part]) =>
    toldApart(part, parts.size > 1 && key && part[0] ? [...notes, noteOf(part[0])] : notes, others),
  );
}

/** Notes that read the same, such as "Mains" and "MAINS", tell nothing apart. */
function rejoined<T>(parts: Namesakes<T>[]): Namesakes<T>[] {
  const byNotes = Map.groupBy(parts, ({ notes }) => nameKey(notes.map(keyOf).join(' ')));
  return [...byNotes.values()].map((alike) => ({
    listings: alike.flatMap(({ listings }) => listings),
    notes: alike[0]?.notes ?? [],
  }));
}

/** One dish on two menus is taught once. Without one recipe, different allergens mean two dishes. */
function byDish<T extends Listing>({ listings, notes }: Namesakes<T>): Namesakes<T>[] {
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
function withMenus<T extends Listing>(parts: Namesakes<T>[]): Namesakes<T>[] {
  const bottleOf = ({ listings: [item] }: Namesakes<T>) => `${item?.producer}|${item?.vintage}`;
  return [...Map.groupBy(parts, bottleOf).values()].flatMap((alike) =>
    new Set(alike.map(menusOf).map(keyOf)).size > 1
      ? alike.map((part) => withFirst(menusOf(part), part))
      : alike,
  );
}
