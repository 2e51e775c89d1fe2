import { formatPrice } from '../menu/amount.ts';
import { detailText, type Item } from '../menu/item.ts';
import { REWORDED_TOPICS, type RewordedTopic } from './rewording.ts';

/** What can be learned about an item, in the order that it is taught. Logs hold these names. */
const TOPICS = [
  'allergens',
  'name',
  'leaveOut',
  'description',
  'ingredients',
  'diets',
  'glassware',
  'garnish',
  'method',
  'grapes',
  'region',
  'country',
  'style',
  'pairings',
  'tableLine',
  'pronunciation',
  'producer',
  'vintage',
  'price',
  'additions',
  'section',
  'reference',
] as const;

export type Topic = (typeof TOPICS)[number];

export type DetailTopic = Exclude<Topic, 'allergens' | RewordedTopic>;

/** Those that are a field of the item, or a few. */
export type FieldTopic = Exclude<DetailTopic, 'diets' | 'reference'>;

const ALWAYS_TAUGHT: string[] = ['allergens', ...REWORDED_TOPICS];

/** Those that a manager can leave out. */
export const DETAIL_TOPICS = TOPICS.filter(
  (topic): topic is DetailTopic => !ALWAYS_TAUGHT.includes(topic),
);

/** What the menu says on a topic, in its own words. */
export function textOf(item: Item, topic: Exclude<FieldTopic, 'price'>): string {
  return detailText(item[topic]);
}

export const tidy = (parts: string[]) =>
  parts.map((part) => part.trim().replace(/\.$/, '')).filter((part) => /[\p{L}\p{N}]/u.test(part));

/** A topic as separate answers: each ingredient, each grape, each price. */
export function valuesOf(item: Item, topic: FieldTopic): string[] {
  switch (topic) {
    case 'ingredients':
      // Stored versions were made by this cut. A question offers `ingredientsIn`, which nests brackets.
      return tidy(
        item.ingredients.split(/[,;·•](?![^(]*\))/).map((part) => part.replace(/^\s*and /, '')),
      );
    case 'grapes':
      return tidy(
        item.grapes
          .replace(/\(?\d+(?:[.,]\d+)? ?%\)?/g, ',')
          .split(/[,;/&+]| - | (?:and|et|y|e|und) /),
      );
    case 'pairings':
      return tidy(item.pairings);
    case 'price':
      return [
        item.price,
        item.glassPrice,
        item.bottlePrice,
        ...item.sizes.map(({ price }) => price),
      ]
        .filter((price) => price !== null)
        .map(formatPrice);
    case 'additions':
      return item.additions.map(({ price }) => formatPrice(price));
    default:
      return /[\p{L}\p{N}]/u.test(item[topic]) ? [item[topic]] : [];
  }
}
