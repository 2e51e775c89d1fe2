import type { Language } from '../language.ts';
import { ALLERGENS, type Allergen } from './allergens.ts';
import { allWithin, type Held } from './component.ts';
import type { Avoidance, Diet } from './diets.ts';
import { priceLine } from './item.ts';
import { namesakeNotes } from './namesakes.ts';
import { asMeant, needsIn } from './search/query.ts';
import { searchedFirst, searchedItem, searchedPart, type Searched } from './search/searched.ts';
import { termsOf, type Menu, type Term } from './search/terms.ts';
import type { Listing } from './served-items.ts';

/** No dish needs more, and each word is looked for in every item. */
const LONGEST_QUERY = 200;
/** Fewer letters are in every recipe. */
const SHORTEST_IN_PARTS = 3;

/** Whoever types "té" means tea, whatever language they read. */
const SPANISH_LETTER = /[áéíóúñ]/i;

export interface Found<T> {
  items: T[];
  /** Those that the query names, which found the items that hold them. */
  allergens: Allergen[];
  /** What a guest who said this would avoid, among the allergens and these diets. */
  needsAmong: (diets: Diet[]) => Avoidance[];
  /** Of a dish's components, those in which something that was typed is found. */
  partsWith: (item: Listing) => Held[];
}

const has = (one: Searched, { isIn, kinds }: Term) =>
  isIn(one) || kinds.some((kind) => one.holds(kind));

/**
 * Finds the items that have every word typed, in English or Spanish, in their components too, names first.
 * The reader's `language` only settles a word that means something in both.
 */
export function menuFinder<T extends Listing>(items: T[], language: Language = 'en') {
  // "Kids cheeseburger" finds one of two. Otherwise a menu's name would match all that is on it.
  const namesakes = namesakeNotes(items, priceLine);
  const parts = new Map(
    allWithin(items.flatMap(({ held = [] }) => held)).map((part) => [part.id, searchedPart(part)]),
  );
  const within = (held: Held[] = []) => allWithin(held).flatMap(({ id }) => parts.get(id) ?? []);
  const entries = items.map((item) => ({
    item,
    first: searchedFirst(item),
    itself: searchedItem(item, namesakes.get(item.id)),
    inParts: within(item.held),
  }));
  const all = [...entries.map(({ itself }) => itself), ...parts.values()];
  const menu: Menu = {
    words: ` ${[...new Set(all.flatMap(({ text }) => text.split(' ')))].join(' ')} `,
  };

  return (query: string): Found<T> => {
    const readAs = SPANISH_LETTER.test(query) ? 'es' : language;
    const meant = asMeant(query.slice(0, LONGEST_QUERY), menu.words, readAs);
    const terms = termsOf(meant, menu, readAs);
    const allergens = ALLERGENS.filter((one) => terms.some(({ kinds }) => kinds.includes(one)));
    const found = entries.filter(({ itself, inParts }) =>
      terms.every((term) => has(itself, term) || inParts.some((part) => has(part, term))),
    );
    const byRank = Map.groupBy(found, ({ first, itself }) =>
      [...first, itself].findIndex((one) => terms.every(({ isIn }) => isIn(one))),
    );
    const isSought = (part: Held) =>
      within([part]).some((one) => terms.some((term) => has(one, term)));
    return {
      items: [0, 1, 2, -1].flatMap((rank) => byRank.get(rank) ?? []).map(({ item }) => item),
      allergens,
      needsAmong: (diets) => needsIn(meant, allergens, diets),
      partsWith: ({ held = [] }) => (query.length < SHORTEST_IN_PARTS ? [] : held.filter(isSought)),
    };
  };
}

export function menuSearch<T extends Listing>(items: T[], language?: Language) {
  const find = menuFinder(items, language);
  return (query: string): T[] => find(query).items;
}
