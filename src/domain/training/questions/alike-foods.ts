import { SYNONYMS } from '../../menu/vocabulary/words/avoidances.ts';
import { overlapWith } from '../overlap.ts';
import { likenessBy } from './alike-names.ts';
import { KINDS_OF_DRINK, SAME_DRINKS } from './drink-names.ts';
import { KINDS_OF_FOOD, SAME_FOODS } from './food-names.ts';

const FOODS = likenessBy({
  same: [...SYNONYMS, ...SAME_FOODS, ...SAME_DRINKS],
  kinds: { ...KINDS_OF_FOOD, ...KINDS_OF_DRINK },
});

/** "2 oz gin" and "2 oz rum" share words, but no drink. */
const MEASURES =
  /\p{N}+|(?<!\p{L})(?:oz|ounces?|[mc]l|k?g|lbs?|tsp|tbsp|cups?|dash(?:es)?|drops?|parts?|splash|pinch|barspoons?)(?!\p{L})/giu;

/** A test for texts that may name a food or a drink that this one names. It errs towards yes. */
export function alikeFoodTo(text: string): (other: string) => boolean {
  const [isSaid, isAlike] = [overlapWith(text), FOODS.alikeTo(text)];
  return (other) => isSaid(other.replace(MEASURES, ' ')) || isAlike(other);
}

/** Beef and beet are a letter apart, but neither is a mistyping of the other. */
export const areOtherFoods = (a: string, b: string) =>
  FOODS.isListed(a) && FOODS.isListed(b) && !alikeFoodTo(a)(b);
