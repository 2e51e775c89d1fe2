import { ALLERGEN_NAMES } from '../../domain/menu/allergen-words.ts';
import { ALLERGENS, type AllergenStatus } from '../../domain/menu/allergens.ts';
import { ownDiet, type Avoidance, type Diet } from '../../domain/menu/diets.ts';
import { anyOf, exactly, fold } from '../../domain/menu/fold.ts';

/** What a file says of a diet, or a menu's "GF" of an allergen. Here `free` is only its claim. */
export type Statement = [Avoidance, AllergenStatus | 'on_request'];

// English, French, Spanish, Italian and German.
const WAYS_OF_EATING: [Avoidance, RegExp][] = [
  ['vegan', exactly('vegan[aeio]?s?|vegetalien(?:ne)?s?|plant based|vg|vgn|ve|vn|pb')],
  [
    'vegetarian',
    exactly('vegetarian[aeio]?s?|vegetarien(?:ne)?s?|vegetarisch|vegetarier|veggie|veg|vgt|v'),
  ],
  ['gluten', exactly('co?eliacs?|celiac[oa]s?|gf')],
  ['milk', exactly('df')],
  ['tree_nuts', exactly('nf')],
];
const FOODS: [Avoidance, RegExp][] = [
  ...ALLERGENS.map((one): [Avoidance, RegExp] => [one, exactly(ALLERGEN_NAMES[one])]),
  ['pork', exactly('pork|porc|cerdo|puerco|maiale|schwein(?:efleisch)?')],
  ['alcohol', exactly('alcohol(?:ic)?|alcool|alcol|alkohol')],
];

/** "VO" is a vegan option on most menus, and stands beside a "V". */
const OPTION = /^(?:v|(vg|ve|gf|df|nf))[oa]$/;
const HEDGE =
  /\b(?:(?:up)?on request|if requested|options?|available|can be(?: made)?|possible|version|adaptable|ask(?: for)?|opcion|bajo pedido|a peticion|sur demande|su richiesta|auf (?:anfrage|wunsch))\b/g;
const FILLER = /\b(?:suitable for|apto para|adatto ai|convient aux|geeignet fur|dish|diet|is)\b/g;
const DENIED = /^(?:not|non|no|nicht|unsuitable for) (.+)$/;
const ABSENT =
  /^(?:(?:contains )?no|non|(?:made )?without|free (?:from|of)|sans|sin|libre de|senza|ohne) (.+)$|^(.+?) ?(?:free|frei)$/;
const PRESENT = /^(?:(may contain|puede contener|traces of)|contains?|contiene|contient) (.+)$/;
const MAX_PHRASE = 80;
const CLAIMING = anyOf(
  [
    ...WAYS_OF_EATING.map(([, { source }]) => source.slice(1, -1)),
    OPTION.source.slice(1, -1),
    'no|non|without|\\w*free|\\w*frei|sans|sin|libre|senza|ohne',
  ].join('|'),
);

/** Most of a menu's words name no diet and no absence, and need not be taken apart. */
export const mayClaim = (text: string) => CLAIMING.test(fold(text));

/**
 * What "Vegan", "GFO", "sin gluten" or "contains pork" says. None, unless every word is understood.
 * `foods` are the restaurant's own, and `usual` is what it means to name a food and say no more.
 */
export function statementsIn(phrase: string, foods: string[], usual: AllergenStatus = 'contains') {
  if (phrase.length > MAX_PHRASE) return [];
  const folded = fold(phrase.replace(/^v\+$/i, 'vegan').replaceAll('&', ' and '));
  const plain = folded
    .replace(OPTION, (_, mark?: string) => mark ?? 'vegan')
    .replace(HEDGE, '')
    .trim();
  const isHedged = plain !== folded || phrase.endsWith('*');
  const words = plain.replace(FILLER, '').replace(/ +/g, ' ').trim();
  return understand(words, foods, usual).map(([one, status]): Statement => [
    one,
    isHedged && status === 'free' ? 'on_request' : status,
  ]);
}

function understand(words: string, foods: string[], usual: AllergenStatus): Statement[] {
  const denied = DENIED.exec(words)?.[1];
  const suited = (denied ?? words).replace(/ friendly$/, '');
  const way = WAYS_OF_EATING.find(([, name]) => name.test(suited))?.[0];
  if (way) return [[way, denied ? 'contains' : 'free']];

  const absent = ABSENT.exec(words);
  const present = PRESENT.exec(words);
  if (absent && present && !absent[1]) return [];
  const names = (absent?.[1] ?? absent?.[2] ?? present?.[2] ?? words).split(/ (?:and|or|y|et) /);
  const named = names.map((name) => foodsNamed(name, foods));
  if (named.some(({ length }) => length === 0)) return [];
  const stated = present && (present[1] ? 'may_contain' : 'contains');
  return named.flat().map((one) => [one, absent ? 'free' : (stated ?? usual)]);
}

function foodsNamed(name: string, foods: string[]): Avoidance[] {
  const singular = (word: string) => word.replace(/e?s?$/, '');
  const own = foods.filter((food) => singular(fold(food)) === singular(name));
  const known = FOODS.filter(([, names]) => names.test(name)).map(([one]) => one);
  return name ? [...known, ...own.map((food): Diet => ownDiet(food))] : [];
}
