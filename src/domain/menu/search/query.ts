// A query's words as they were meant, and what a guest who said them would have to avoid.
import type { Language } from '../../language.ts';
import { allergensNamedIn, foldAllergenText, FREE_OF } from '../allergen-words.ts';
import { ALLERGENS, type Allergen } from '../allergens.ts';
import { foodOf, isCommonDiet, type Avoidance, type Diet } from '../diets.ts';
import { anyOf, exactly, nameKey } from '../fold.ts';
import { bareWordsOf, dictionary } from '../vocabulary/dictionary.ts';
import { kitchenLexicon } from '../vocabulary/kitchen-lexicon.ts';
import { allergensThatItIs } from '../vocabulary/plain-foods.ts';
import { singularsOf } from '../vocabulary/tokens.ts';
import { kindsCalled } from './kinds.ts';

const WHAT_ONE_IS = exactly(
  '(?:alergic|celiac|vegan|vegetarian|pescetarian|diabetic)[oa]s?|intolerante|sensible|muy|una?',
);
const AFTER_THE_BEAN = /^(?:f|fre?e?|all\w*|intoleran(?:t|ce)|and|or|y|o|lecithin|protein|based)$/;
const COELIAC = anyOf('co?eliacs?|celiac[oa]s?|celiaqui[ao]');
const CANNOT_HAVE = anyOf('all?erg\\w*|intoleran\\w*|sensib\\w*|sensitiv\\w*|avoids?|evitar?');

/** In "soy celiaco" it is "I am". */
function isVerb(next: string | undefined, language: Language): boolean {
  if (next === undefined) return false;
  if (WHAT_ONE_IS.test(next)) return true;
  const isFood = dictionary().namesAt([next], 0).length > 0 || kitchenLexicon().has([next]);
  return language === 'es' && !isFood && !AFTER_THE_BEAN.test(next);
}

/** Folded, with Spanish that was spelled by ear put right. `menuWords` are never respelled. */
export function asMeant(query: string, menuWords: string, language: Language): string {
  const isBegun = (word: string) =>
    [...dictionary().spellings.keys()].some((spelling) => spelling.startsWith(word));
  const respelled = (word: string) => {
    const other = dictionary().respelled(word);
    const isOwn = () =>
      word.length < 3 || menuWords.includes(` ${word}`) || kitchenLexicon().has([word]);
    return other === word || isOwn() || isBegun(word) ? word : other;
  };
  return nameKey(query)
    .split(' ')
    .filter((word, at, words) => word !== 'soy' || !isVerb(words[at + 1], language))
    .map(respelled)
    .join(' ');
}

/** The filters to offer for a query's words. `sought` is what the search itself took them for. */
export function needsIn(meant: string, sought: Allergen[], diets: Diet[]): Avoidance[] {
  const words = foldAllergenText(meant);
  const names = dictionary().wholeNamesIn(bareWordsOf(words));
  const isAvoiding = CANNOT_HAVE.test(words) || FREE_OF.test(words);
  const avoided = new Set([
    ...sought,
    ...allergensNamedIn(words),
    ...names.flatMap((name) => {
      const kinds = kindsCalled(name.key);
      return isAvoiding && kinds.length === 0 ? allergensThatItIs(name) : kinds;
    }),
    ...(COELIAC.test(words) ? ['gluten'] : []),
  ]);

  const senses = dictionary().sensesIn(words);
  const isNamed = (diet: Diet) => {
    const name = nameKey(isCommonDiet(diet) ? diet : foodOf(diet));
    return (
      [name, ...singularsOf(name)].some((form) => ` ${words}`.includes(` ${form}`)) ||
      dictionary()
        .sensesOf(dictionary().keyOf(bareWordsOf(name)))
        .some((sense) => senses.has(sense))
    );
  };
  return [...ALLERGENS.filter((one) => avoided.has(one)), ...diets.filter(isNamed)];
}
