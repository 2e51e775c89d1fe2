import { formatPrice, priceLine, type Item } from '../menu/item.ts';
import { REWORDED_TOPICS, type RewordedTopic } from './rewording.ts';

/** What can be learned about an item, in the order that it is taught. Logs hold these names. */
export const TOPIC_LABELS = {
  allergens: 'Allergens',
  name: 'Name',
  leaveOut: 'What to leave out',
  description: 'Description',
  ingredients: 'Ingredients',
  grapes: 'Grapes',
  region: 'Region',
  style: 'Style',
  pairings: 'Pairings',
  tableLine: 'Line to say',
  pronunciation: 'Pronunciation',
  producer: 'Producer',
  vintage: 'Vintage',
  price: 'Price',
  section: 'Section',
};

export type Topic = keyof typeof TOPIC_LABELS;

export type DetailTopic = Exclude<Topic, 'allergens' | RewordedTopic>;

const ALWAYS_TAUGHT: string[] = ['allergens', ...REWORDED_TOPICS];

/** Those that a manager can leave out. */
export const DETAIL_TOPICS = Object.keys(TOPIC_LABELS).filter(
  (topic) => !ALWAYS_TAUGHT.includes(topic),
) as DetailTopic[];

/** A topic as a card shows it. */
export function textOf(item: Item, topic: DetailTopic): string {
  if (topic === 'pairings') return item.pairings.join('; ');
  return topic === 'price' ? priceLine(item) : item[topic];
}

const tidy = (parts: string[]) =>
  parts.map((part) => part.trim().replace(/\.$/, '')).filter((part) => /[\p{L}\p{N}]/u.test(part));

/** A topic as separate answers: each ingredient, each grape, each price. */
export function valuesOf(item: Item, topic: DetailTopic): string[] {
  switch (topic) {
    case 'ingredients':
      // "Pesto (basil, pine nuts)" is one entry.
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
      return [item.price, item.glassPrice, item.bottlePrice]
        .filter((price) => price !== null)
        .map(formatPrice);
    default:
      return /[\p{L}\p{N}]/u.test(item[topic]) ? [item[topic]] : [];
  }
}
