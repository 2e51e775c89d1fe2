// A general word, such as "lácteos" or "cheese", finds every kind of it.
import { bareWordsOf, dictionary, type Sense } from '../vocabulary/dictionary.ts';
import type { Food } from '../vocabulary/foods.ts';
import { kitchenLexicon } from '../vocabulary/kitchen-lexicon.ts';
import { Lexicon } from '../vocabulary/lexicon.ts';
import { mentionsIn } from '../vocabulary/mentions.ts';
import { holding, wordsOf } from '../vocabulary/word-list.ts';
import { CHEESES } from '../vocabulary/words/cheeses.ts';

/** The vocabulary knows a cheese only as milk. */
const CHEESE: Food = 'named';

const GENERAL_WORDS = [
  holding('milk')`dairy, milk, lactose, lácteo, láctea, leche, lactosa`,
  holding('eggs')`egg, huevo, blanquillo`,
  holding('fish')`fish, pescado, pez`,
  holding('crustaceans')`crustacean, crustáceo`,
  holding('molluscs')`mollusc, mollusk, molusco`,
  holding('crustaceans', 'molluscs')`shellfish, marisco`,
  holding('fish', 'crustaceans', 'molluscs')`seafood, frutos del mar`,
  // To a guest a peanut is a nut.
  holding('tree_nuts', 'peanuts')`nut, nuez, fruto seco`,
  holding('tree_nuts')`tree nut, nuez de árbol, fruto de cáscara`,
  holding('peanuts')`peanut, groundnut, cacahuate, cacahuete, maní, manises`,
  holding('wheat')`wheat, trigo`,
  holding('gluten')`gluten`,
  holding('soy')`soy, soya, soja`,
  holding('sesame')`sesame, ajonjolí, sésamo`,
  holding('celery')`celery, apio`,
  holding('lupin')`lupin, lupine, lupino, altramuz`,
  holding('mustard')`mustard, mostaza`,
  holding('sulphites')`sulphite, sulfite, sulfito`,
  holding('meat')`meat, carne`,
  holding('red_meat')`red meat, carne roja`,
  holding('pork')`pork, cerdo, puerco, chancho, cochino, marrano, carne de cerdo, carne de puerco`,
  holding('beef')`beef, res, carne de res, vacuno, carne de vaca`,
  holding('poultry')`poultry, ave`,
  holding('mushroom')`mushroom, hongo, champiñón, seta`,
  holding('citrus')`citrus, cítrico`,
  holding('chili')`chili, chilli, ají`,
  holding(CHEESE)`cheese, queso`,
];

/** General words that the vocabulary has no list for, and the dictionary's names for their kinds. */
const NARROWER = new Map([
  [
    'bread',
    'sourdough, baguette, brioche, focaccia, ciabatta, pita, naan, flatbread, bun, toast, cornbread, crouton',
  ],
  ['berry', 'strawberry, raspberry, blackberry, blueberry, cranberry'],
  ['lettuce', 'romaine, iceberg, little gem'],
  [
    'steak',
    'ribeye, sirloin, strip steak, skirt steak, hanger steak, flank steak, filete miñón, t bone',
  ],
  ['mayonnaise', 'aioli, remoulade, tartar sauce'],
  ['cake', 'cheesecake'],
  ['corn', 'cornmeal, cornbread, cornstarch, popcorn, hominy, grits, polenta'],
  ['ice cream', 'sorbet'],
  ['soup', 'chowder, consommé'],
  ['fried', 'fries, fritter, croquette, onion ring, doughnut'],
  ['whiskey', 'bourbon, scotch'],
]);

const keyOf = (name: string) => dictionary().keyOf(bareWordsOf(name));

export function withNarrower(senses: Sense[]): Sense[] {
  const narrower = senses.flatMap(({ en: [name = ''] }) => wordsOf(NARROWER.get(name) ?? ''));
  return [...senses, ...narrower.flatMap((name) => dictionary().sensesOf(keyOf(name)))];
}

let byKey: Map<string, Food[]> | undefined;
let cheeses: Lexicon | undefined;

/** What a name of the dictionary is the general word for. */
export function kindsCalled(key: string): Food[] {
  byKey ??= new Map(
    GENERAL_WORDS.flatMap(({ words, holds }) => wordsOf(words).map((name) => [keyOf(name), holds])),
  );
  return byKey.get(key) ?? [];
}

export function kindsIn(texts: string[]): Set<Food> {
  cheeses ??= new Lexicon(CHEESES.map(({ words }) => ({ words, holds: [CHEESE] })));
  const isCheese = (word: string) => cheeses?.has(bareWordsOf(word)) === true;
  return new Set(
    mentionsIn(texts.join(';'), kitchenLexicon()).flatMap(({ word, holds }) =>
      holds.includes('milk') && isCheese(word) ? [...holds, CHEESE] : holds,
    ),
  );
}
