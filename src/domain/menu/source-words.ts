// Apart from sources.ts, so that a first screen need not load the vocabulary.
import type { Held } from './component.ts';
import type { Avoidance } from './diets.ts';
import { wordFinder, wordsAbout } from './ingredient-hints.ts';
import { ingredientsIn } from './ingredient-list.ts';
import { thingIn, withoutMentions } from './part-names.ts';
import type { Listing } from './served-items.ts';

const MOST_NAMED = 2;
/** A longer entry is a sentence, of which the telling word is enough. */
const MAX_ENTRY_LENGTH = 24;

function textsOf(item: Listing, origin?: Held): string[] {
  if (origin) {
    const parts = origin.held.map(({ name }) => name);
    return [withoutMentions(origin.ingredients, parts)];
  }
  const description = item.ingredients ? '' : item.description;
  return wordsAbout({
    ...item,
    description,
    descriptionEs: '',
    name: '',
    tableLine: '',
    leaveOut: '',
  });
}

/** The ingredients of a component, or with none of the dish itself, that bring something in. */
export function ingredientsBehind(item: Listing, origin: Held | undefined, avoidance: Avoidance) {
  const named = textsOf(item, origin)
    .flatMap(ingredientsIn)
    .flatMap((entry) => {
      const [word] = wordFinder([entry])(avoidance);
      const thing = thingIn(entry).toLowerCase();
      return word && thing.includes(word) && thing.length <= MAX_ENTRY_LENGTH
        ? thing
        : (word ?? []);
    });
  return [...new Set(named)].slice(0, MOST_NAMED);
}
