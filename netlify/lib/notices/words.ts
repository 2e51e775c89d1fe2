// Netlify's bundler runs no Lingui macros. A word that a language lacks here fails the type check.
import type { Language } from '../../../src/domain/language.ts';
import type { Allergen } from '../../../src/domain/menu/allergens.ts';
import { en } from './words/en.ts';
import { es } from './words/es.ts';

export type Words = typeof en;

export const WORDS: Record<Language, Words> = { en, es };

/** "Soup, Tart and 3 more", where `shown` are the first of `count`. */
export function someOf(words: Words, shown: string[], count = shown.length): string {
  const more = count > shown.length ? [words.more(count - shown.length)] : [];
  return new Intl.ListFormat(words.listLocale).format([...shown, ...more]);
}

/** A special may share its name with a dish of the menu. */
export const dishName = (
  words: Words,
  { name, isSpecial }: { name: string; isSpecial: boolean },
) => (isSpecial ? words.allergens.special(name) : name);

/** As they stand in a sentence. */
export const allergenNames = (words: Words, allergens: Allergen[]) =>
  allergens.map((allergen) => words.allergenLabels[allergen].toLowerCase());
