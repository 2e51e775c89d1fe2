import { anyOf, exactly, fold } from '../../domain/menu/fold.ts';

// English, French, Spanish, Italian and German.
export const GLASS = 'glass|btg|verre|copa|calice|bicchiere|glas';
export const BOTTLE = 'bottle|btl|bouteille|botella|bottiglia|flasche';
export const PRICE = 'price|prices|prix|precio|prezzo|preis|preco|pvp|tarif';
export const UNIT =
  'ml|cl|dl|l|ltr|lit(?:re|er|ro)s?|(?:fl )?oz|ounces?|k?g|lbs?|in|inch|cm|pcs?|pieces?';

const HOW_MUCH =
  'small|medium|large|regular|sm|sml|med|lg|lrg|reg|xl|mini|jumbo|half|full|whole|quarter|single|double|triple|kids?|' +
  'petite?|moyen(?:ne)?|grande?|demie?|entiere?|chic[oa]|pequen[oa]|median[oa]|medi[oa]|enter[oa]|doble|' +
  'piccol[oa]|mezz[oa]|inter[oa]|klein(?:e[rs]?)?|mittel|gross(?:e[rs]?)?|halbe[rs]?|1 [2348]';
const SERVING =
  `${GLASS}|${BOTTLE}|cup|bowl|mug|pot|pint|schooner|pitcher|jug|carafe|magnum|jeroboam|split|taste|taster|pour|shot|` +
  'draft|draught|can|dozen|doz|slice|pie|rack|portion|order|side|starter|appetizer|app|main|entree|' +
  'tasse|bol|pichet|pinte|douzaine|taza|tazon|cuenco|tapa|racion|orden|jarra|cana|pinta|docena|' +
  'tazza|caraffa|porzione|dozzina|karaffe|krug|dutzend';
const MEASURE = `\\d+ ?(?:${UNIT})`;

/** In this order, so that "Poke Bowl Small" is a small Poke Bowl. */
const SIZE = exactly(
  `(?=.)(?:(?:extra )?(?:${HOW_MUCH}) ?)?(?:${MEASURE} ?)?(?:(?:${SERVING}) ?)?(?:${MEASURE})?|[sml]`,
);
const SIZE_WORD = new RegExp(`\\b(?:${MEASURE}|${HOW_MUCH}|${SERVING})\\b`, 'g');
const ABOUT_PRICE = new RegExp(
  `\\b(?:${PRICE}|by the|per|por|par|au|al|la|de|usd|eur|gbp|mxn|cad|chf|aud)\\b|\\p{Sc}`,
  'giu',
);
const MAX_LABEL = 40;
/** Alone over a column of numbers, these are more often a place, a weight or a turn. */
const NO_HEADING = exactly(
  'order|orden|portion|porzione|pour|rack|side|taste|app|per 100 ?(?:g|ml)',
);

export const IS_GLASS = exactly(`${GLASS}|gls?`);
export const IS_BOTTLE = exactly(BOTTLE);
export const IS_POURED = anyOf(`${GLASS}|${BOTTLE}|carafe|magnum|1[27]5 ?ml`);

export const PRICE_IN_WORDS = anyOf('mp|mkt|market|sq|aq|ask|free|varies|seasonal|tb[acd]');

const GLASSWARE = anyOf(
  'coupe|coupette|rocks|high ?ball|low ?ball|collins|martini|flute|nick|old fashioned|d?of|tumbler|hurricane|tiki|mug|' +
    'snifter|goblet|balloon|copa|vaso|julep|cocktail|margarita|tulip|sling|glencairn|wine|shot|pint|glass',
);

/** Under a heading such as "Glass", which may as well be a price. */
export const isGlassware = (cell: string) => !/\d/.test(cell) && GLASSWARE.test(fold(cell));

const inWords = (label: string) =>
  fold(label.replace(/(?<=\d) ?["”″]/g, ' in').replace(/(?<=\d)[.,](?=\d)/g, ''));

/** "Cup", "Half bottle" or "Glass (175 ml)", and nothing more. */
export const isSizeLabel = (label: string) =>
  label.length <= MAX_LABEL && SIZE.test(inWords(label));

const AN_ITEM = /^(?:pie|side|starter|appetizer|app|main|entree|shot|split|pot|can|kids?)$/i;

/** For a label on a line of its own, where "Pie" is a dish unless the one before it is a slice. */
export const isSizeOnItsOwn = (label: string, before = '') =>
  isSizeLabel(label) && (!AN_ITEM.test(label) || /^slice$/i.test(before));

/** Without the marks that tie it to its price, and without a bracket that it does not need. */
export function tidyLabel(text: string): string {
  const label = text
    .replace(/^[\s:=+@.…,)_–—-]+/, '')
    .replace(/(?<![\s:=+@.…,(_–—-])[\s:=+@.…,(_–—-]+$/, '');
  return label.replace(/^\(([^()]*)\)?$|^([^()]*)\)$/, '$1$2').trim();
}

/** The sizes that a heading such as "Half bottle price" or "Small/Large" names. None, if it says more. */
export function sizesNamedIn(heading: string): string[] {
  if (!heading || NO_HEADING.test(fold(heading))) return [];
  const bare = heading
    .replaceAll('_', ' ')
    .replace(/(?<=\p{Ll}{2})(?=Price)/u, ' ')
    .replace(ABOUT_PRICE, '')
    .replace(/\( *\)/g, '')
    .replace(/ +/g, ' ');
  const labels = tidyLabel(bare)
    .split(/(?<!\b1)\/|\||, /)
    .map(tidyLabel);
  // A second glass may be headed "Glass 2", and a large one "Copa grande".
  const isSize = (label: string) =>
    isSizeLabel(label) ||
    (/^\p{L}/u.test(label) && /^ +\d? *$/.test(inWords(label).replace(SIZE_WORD, ' ')));
  return labels.every(isSize) ? labels : [];
}
