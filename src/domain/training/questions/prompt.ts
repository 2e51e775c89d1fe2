import type { Allergen } from '../../menu/allergens.ts';
import type { Diet } from '../../menu/diets.ts';
import type { Kind } from '../../menu/item.ts';
import type { Entry } from '../../reference/entry.ts';
import type { TaughtItem } from '../taught-item.ts';

// To add a kind of question: give it a code here, build it in a file beside this one, and choose it
// in question-for.ts. The compiler then asks for its sentence in trainer/words/prompts.ts.

/** Those that need nothing but the item. */
export type PlainPromptCode =
  | 'allergens.one'
  | 'allergens.all'
  | 'allergens.pick'
  | 'description.say'
  | 'description.words'
  | 'drink.build'
  | 'drink.measures'
  | 'drink.spec'
  | 'ingredients.one'
  | 'ingredients.all'
  | 'ingredients.say'
  | 'grapes.one'
  | 'grapes.all'
  | 'grapes.type'
  | 'grapes.say'
  | 'component.dish'
  | 'glassware'
  | 'garnish'
  | 'method'
  | 'region'
  | 'country'
  | 'producer'
  | 'vintage'
  | 'style'
  | 'section'
  | 'pairings'
  | 'price'
  | 'price.glass'
  | 'price.bottle'
  | 'price.smaller'
  | 'price.larger'
  | 'tableLine';

/** What is asked about an item, in no language. */
export type Prompt = { item: TaughtItem } & (
  | { code: PlainPromptCode }
  | { code: 'allergens.guest'; allergen: Allergen }
  | { code: 'diets.guest' | 'diets.whichItem'; diet: Diet }
  | { code: 'price.size' | 'price.addition'; label: string }
  | { code: 'allergens.table'; allergens: [Allergen, Allergen] }
  | { code: 'description.whichItem' | 'description.photo' }
  /** The item is the answer to these two. */
  | { code: 'wine.instead' | 'wine.with'; other: TaughtItem; isByTheGlass: boolean }
  | { code: 'entry'; entry: Entry }
  | { code: 'pairings.guest'; wanted: Kind | 'glass' }
  | { code: 'pronunciation' }
  | { code: 'name'; formerName: string }
  | { code: 'leaveOut'; allergens: Allergen[] }
);
