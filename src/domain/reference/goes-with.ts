// The two pairings that nobody disputes. Anything finer is for the restaurant to say.
import { anyOf, fold } from '../menu/fold.ts';
import type { Item } from '../menu/item.ts';
import type { WineStyle } from './wine-style.ts';

export type Fare = 'redMeat' | 'seafood';

const RED_MEAT = anyOf('beef|ribeye|rib eye|sirloin|short ribs?|lamb|venison|filet mignon|brisket');
const SEAFOOD = anyOf(
  'oysters?|scallops?|mussels?|clams?|crab|shrimp|prawns?|calamari|branzino|halibut|sole|cod|ceviche',
);
/** Raw beef, a soup, oyster mushrooms and a vegan's "scallops" follow no such rule. */
const EXCEPTIONS = anyOf(
  'tartare|carpaccio|soup|chowder|salad|stock|broth|mushrooms?|oyster sauce|vegan|chorizo|pork|chicken|tallow|tomato(?:es)?|crab ?apples?|lamb s lettuce|lambs lettuce',
);

export function fareOf({ kind, name, ingredients }: Item): Fare | undefined {
  const words = fold(`${name} ${ingredients}`);
  const [isMeat, isSeafood] = [RED_MEAT.test(words), SEAFOOD.test(words)];
  if (kind !== 'dish' || isMeat === isSeafood || EXCEPTIONS.test(words)) return undefined;
  return isMeat ? 'redMeat' : 'seafood';
}

export function goesWith({ colour, body }: WineStyle): Fare | undefined {
  if (colour === 'red') return body && body > 1 ? 'redMeat' : undefined;
  return colour === 'sparkling' || (colour === 'white' && body !== 3) ? 'seafood' : undefined;
}
