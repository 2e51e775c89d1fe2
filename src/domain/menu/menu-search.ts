import { nameKey } from './fold.ts';
import { priceLine } from './item.ts';
import { namesakeNotes } from './namesakes.ts';
import type { Listing } from './served-items.ts';
import { isTypoOf } from './typos.ts';

/**
 * Finds the items that hold every word typed, names first. Accents and punctuation make no
 * difference, and a word that is nowhere on the menu is taken for a typo.
 */
export function menuSearch<T extends Listing>(items: T[]): (query: string) => T[] {
  // "Kids cheeseburger" finds one of two. Otherwise a menu's name would match all that is on it.
  const namesakes = namesakeNotes(items, priceLine);
  const entries = items.map((item) => {
    const { name, section, description, ingredients, producer, grapes, region, vintage, style } =
      item;
    const all = [name, section, description, ingredients, producer, grapes, region, vintage, style];
    return { item, name: nameKey(name), text: nameKey([...all, namesakes.get(item.id)].join(' ')) };
  });
  const vocabulary = [...new Set(entries.flatMap(({ text }) => text.split(' ')))];

  function spellings(word: string): string[] {
    if (vocabulary.some((known) => known.includes(word))) return [word];
    // The word may be only half typed.
    return vocabulary.filter(
      (known) => isTypoOf(word, known) || isTypoOf(word, known.slice(0, word.length)),
    );
  }

  return (query) => {
    const words = nameKey(query).split(' ').filter(Boolean).map(spellings);
    const holdsAll = (text: string) =>
      words.every((word) => word.some((one) => text.includes(one)));
    return entries
      .filter(({ text }) => holdsAll(text))
      .sort((a, b) => Number(holdsAll(b.name)) - Number(holdsAll(a.name)))
      .map(({ item }) => item);
  };
}
