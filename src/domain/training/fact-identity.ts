import { hashOf } from '../hash.ts';
import { nameKey } from '../menu/fold.ts';
import { formatPrice } from '../menu/amount.ts';
import { asOwn } from '../menu/component.ts';
import { marksOf, splitMarks, statusFor, type Marked } from '../menu/diets.ts';
import { withImpliedDiets } from '../menu/implied-diets.ts';
import type { Item } from '../menu/item.ts';
import type { Size } from '../menu/sizes.ts';
import { allergenCode } from './allergen-code.ts';
import { linkedVersion } from './linked-version.ts';
import { pricesKey } from './prices-key.ts';
import { gistOf, wordingOf, type RewordedTopic } from './rewording.ts';
import { dietsSuited } from './taught-diets.ts';
import type { TaughtItem } from './taught-item.ts';
import { valuesOf, type FieldTopic } from './topics.ts';

// Stored answers find their facts by key and version. The English here goes into those, so it is a
// format: it is never shown or translated, and to change it would undo what people have learned.

const UNSECTIONED = { dish: 'Dishes', wine: 'Wines', drink: 'Drinks' };

/** The key of the one allergen fact that a section's like items share. */
export function sectionKey(item: Item): string {
  const section = item.section || UNSECTIONED[item.kind];
  return `section-${hashOf(section + allergenCode(item))}:allergens`;
}

/** Capitals, punctuation and the order of a list can change without anything to relearn. */
export function detailVersion(item: Item, topic: FieldTopic): string {
  if (topic === 'price') return hashOf(pricesKey(item) + sizesKey(item.sizes));
  if (topic === 'additions') return hashOf(sizesKey(item.additions));
  return hashOf(listKey(valuesOf(item, topic)));
}

export function allergenVersion(item: TaughtItem): string {
  const { component } = item;
  const code = allergenCode(item);
  if (!component) return withParts(code, item, allergenCode(asOwn(item)));
  // All of a component is one fact, so that one edit is one thing to learn.
  const ingredients = detailVersion(item, 'ingredients');
  const recipe = [marksKey(asOwn(item)), partsKey(item), ingredients, component.loadKey];
  return linkedVersion(code, hashOf(recipe.join('|')));
}

export function dietsVersion(item: TaughtItem): string {
  const keyOf = (marked: Marked) =>
    listKey(dietsSuited(marked).map((diet) => `${diet} ${statusFor(marked, diet)}`));
  const own = splitMarks(withImpliedDiets(asOwn(item)));
  return withParts(hashOf(keyOf(item)), item, keyOf(own));
}

function withParts(says: string, item: Item, own: string): string {
  return item.parts.length > 0 ? linkedVersion(says, hashOf(own + partsKey(item))) : says;
}

const listKey = (values: string[]) => values.map(nameKey).sort().join();

const partsKey = ({ parts, optionalParts }: Item) => `${listKey(parts)}|${listKey(optionalParts)}`;

const sizesKey = (sizes: Size[]) =>
  listKey(sizes.map(({ label, price }) => `${label} ${formatPrice(price)}`));

const marksKey = (marked: Marked) => Object.entries(marksOf(marked)).sort().join();

export const rewordedVersion = (item: Item, topic: RewordedTopic) =>
  hashOf(gistOf(wordingOf(item, topic)));
