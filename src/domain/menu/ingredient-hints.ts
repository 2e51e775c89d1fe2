import { isPromise } from './allergen-rules.ts';
import { ALLERGENS, isMarked, type Allergen } from './allergens.ts';
import { foodOf, isCommonDiet, isDiet, listedIn, statusFor, type Avoidance } from './diets.ts';
import { fold } from './fold.ts';
import { withoutMentions } from './part-names.ts';
import type { Listing } from './served-items.ts';
import { isPresentIn } from './sources.ts';
import { dietHintsIn, hintsIn, wordsFor, type Hint } from './vocabulary/hints.ts';
import { saidAgainIn } from './vocabulary/said-again.ts';

/** Under "What to leave out", "no croutons" means that the dish has them. */
const LEAVING_OUT = /\b(?:no|without|w\/o|sin|sans|senza|ohne)\b/gi;

/** The texts that may say what is in an item. A component that it holds answers for its own name. */
export function wordsAbout(item: Listing): string[] {
  const parts = (item.held ?? []).map(({ name }) => name);
  const listed = [item.ingredients, item.garnish].map((text) => withoutMentions(text, parts));
  const said = (text: string) => withoutMentions(text, parts, { mayShorten: true });
  // A wine's notes of almond and brioche are not ingredients.
  const isPlainlyWine =
    item.kind === 'wine' && Boolean(item.grapes || item.vintage || item.producer || item.region);
  const rest = isPlainlyWine
    ? []
    : [said(item.description), item.name, item.tableLine, item.method, said(item.descriptionEs)];
  return [...listed, said(item.leaveOut.replace(LEAVING_OUT, '')), ...rest];
}

/** Gives the words in some texts that suggest an allergen, or speak against a diet. */
export function wordFinder(texts: string[]): (avoidance: Avoidance) => string[] {
  const [hints, dietHints] = [hintsIn(texts), dietHintsIn(texts)];
  return (avoidance) => {
    if (!isDiet(avoidance))
      return hints.flatMap(({ allergen, word }) => (allergen === avoidance ? word : []));
    if (isCommonDiet(avoidance))
      return dietHints.flatMap(({ diet, word }) => (diet === avoidance ? word : []));
    return wordsFor(foodOf(avoidance), texts);
  };
}

/** The name of a recipe that the item names without listing, and that has this. */
export const unlistedWith = ({ unlisted = [] }: Listing, avoidance: Avoidance) =>
  unlisted.find((recipe) => isPresentIn(recipe, avoidance))?.name;

/** Allergens that an item's own words suggest, and that are unknown or marked free. */
export function allergenWarnings(item: Listing): Hint[] {
  const hints = hintsIn(wordsAbout(item));
  return ALLERGENS.flatMap((allergen) => {
    if (isMarked(item, allergen)) return [];
    const word =
      hints.find((hint) => hint.allergen === allergen)?.word ??
      unlistedWith(item, allergen) ??
      impliedBy(item, allergen);
    return word ? { allergen, word } : [];
  });
}

/** Without the warnings that staff get in any case, from a part that cannot be left off. */
export function unexplained({ held = [] }: Listing, warnings: Hint[]): Hint[] {
  return warnings.filter(
    ({ allergen }) =>
      !held.some((part) => !part.isOptional && part.allergens[allergen] === 'contains'),
  );
}

const ownWordsAbout = (item: Listing) => wordsAbout({ ...item, descriptionEs: '' });

/** Free or removable, until new words such as "with walnuts" suggested otherwise. */
export function newlySuggested(before: Listing, after: Listing): Avoidance[] {
  const promised = [...ALLERGENS, ...listedIn(after.diets)].filter((one) =>
    isPromise(statusFor(after, one)),
  );
  if (promised.length === 0) return [];
  const inSpanish = suggestedInSpanish(before, after, promised);
  const [was, now] = [ownWordsAbout(before), ownWordsAbout(after)];
  if (was.join() === now.join()) return inSpanish;

  const known = wordFinder(was);
  const found = {
    free: wordFinder(now),
    // To name what comes off is no reason to think that it cannot.
    removable: wordFinder(ownWordsAbout({ ...after, leaveOut: '' })),
  };
  return promised.filter((one) => {
    const knownWords = new Set(known(one).map(fold));
    const words = found[statusFor(after, one) === 'free' ? 'free' : 'removable'](one);
    return inSpanish.includes(one) || words.some((word) => !knownWords.has(fold(word)));
  });
}

/** What a new Spanish description suggests, other than by translating a word that suggests it already. */
export function suggestedInSpanish<T extends Avoidance>(
  before: Listing,
  after: Listing,
  among: readonly T[],
): T[] {
  const { descriptionEs } = after;
  if (descriptionEs === '' || descriptionEs === before.descriptionEs) return [];
  const own = ownWordsAbout(after);
  const texts = [...own, ...wordsAbout({ ...after, descriptionEs: before.descriptionEs })];
  const known = wordFinder([...new Set(texts)]);
  const found = wordFinder(wordsAbout(after).filter((text) => !own.includes(text)));
  const isSaidAgain = saidAgainIn(descriptionEs, own);

  return among.filter((one) => {
    const knownWords = new Set(known(one).map(fold));
    // "Peanut-free" names the peanut too, and "con cacahuate" is no translation of it.
    const isKnown = (word: string) =>
      knownWords.has(fold(word)) || (knownWords.size > 0 && isSaidAgain(word));
    return !found(one).every(isKnown);
  });
}

function impliedBy(item: Listing, allergen: Allergen): string | undefined {
  if (allergen === 'gluten' && isMarked(item, 'wheat')) return 'wheat';
  // Barley and rye have gluten too, so a manager may well have confirmed this one.
  if (allergen === 'wheat' && isMarked(item, 'gluten') && !item.allergens.wheat) return 'gluten';
  // Said of every wine whose sulphites are unknown, it would bury the warnings that matter.
  if (allergen === 'sulphites' && item.kind === 'wine' && item.allergens.sulphites) return 'wine';
  return undefined;
}
