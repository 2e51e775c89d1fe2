import { anyOf, exactly, fold } from '../../domain/menu/fold.ts';
import type { Kind } from '../../domain/menu/item.ts';
import type { ImportedItem } from '../reading.ts';
import { IS_POURED } from './size-words.ts';

const FOOD = anyOf(
  'soups?|salads?|starters?|appetizers?|mains?|entrees?|sides?|sandwich(?:es)?|pastas?|wings|pizzas?|pies?|meats?|fish|sauces?|cakes?|snacks?|bites|food|plates?|raw bar|seafood|oysters?|sopas?|ensaladas?|entrantes|raciones|tapas',
);
const DRINKS = anyOf(
  'drinks?|beverages?|cocktails?|mocktails?|beers?|drafts?|draught|on tap|ciders?|spirits?|whiske?ys?|gin|rum|vodka|tequila|mezcal|liqueurs?|licores|digesti(?:vo|fs?|vi|vos)|aperitifs?|cocteles|tragos|refrescos|sake|coffees?|espresso|teas?|juices?|sodas?|smoothies?|shakes|water|boissons?|bieres?|bebidas?|cervezas?|bevande|birre|getranke|biere?',
);
const WINES = anyOf(
  'wines?|reds?|whites?|roses?|sparkling|bubbles|champagnes?|port|sherry|by the (?:glass|bottle)|vins?|vinos?|vini|\\w*weine?|rouges?|blancs?|tintos?|blancos?|rossi|bianchi',
);
const SAYS_DRINK = /^(?:\w+ ){0,2}(?:drink|beverage)$/;
const ENDS_IN_DRINK = /\b(?:juice|soda|water|tea|coffee|lemonade)$/;

/** Sold by the half and the whole, or by the piece and the dozen. "Oyster Bay" is a wine. */
const SHARED_DISH =
  /\b(?:oysters|clams|mussels|shrimp|prawns|wings|ribs|tacos|ostras|ostiones|gambas|croquetas)\b|\b(?:oyster|soup|chowder|salad|pizza|platter|board|chicken|steak|caviar)$/;
const WINE_NAME = anyOf(
  'wine|vino|(?:house|glass of) (?:red|white|rose)|tinto|chardonnay|sauvignon|cabernet|pinot|merlot|malbec|syrah|shiraz|riesling|chenin|zinfandel|tempranillo|' +
    'garnacha|grenache|albarino|verdejo|rioja|chianti|sancerre|chablis|bordeaux|prosecco|cava|champagne|brut|chateau|domaine|crianza|reserva',
);
const COCKTAILS = anyOf('cocktails?|mocktails?|cocteles|cocteleria|margaritas');
const COCKTAIL = anyOf(
  '(?:margarita|mojito|daiquiri|martini|negroni|paloma|michelada|chelada|mezcalita|cantarito|caipirinha|mimosa|bellini|sangria|clericot|spritz|' +
    'colada|mule|sour|punch|ponche|carajillo|limonada|lemonade|horchata)s?|cuba libre|bloody mary|old fashioned|mai tai|tinto de verano|aguas? (?:frescas?|de)',
);
const SPIRIT = exactly(
  '(?:\\w+ )?(?:tequila|mezcal|rum|ron|vodka|gin|ginebra|whiske?y|bourbon|pisco|cachaca)(?: blanco| reposado| anejo| joven)?',
);
/** A margarita may be a pizza. */
const EATEN = anyOf('pizzas?|mozzarella|queso|cheese|chicken|pollo|pork|cerdo|cake|pie|pastel');
/** A bottle is five glasses, where a whole portion is two halves. */
export const MIN_GLASSES = 2.5;

export const isNamedAsWine = (name: string) =>
  WINE_NAME.test(fold(name)) && !SHARED_DISH.test(fold(name));

const isNamedAsCocktail = ({ name, section = '', description = '' }: ImportedItem) =>
  COCKTAIL.test(fold(name)) &&
  !SHARED_DISH.test(fold(name)) &&
  !EATEN.test(fold(`${name} ${section} ${description}`)) &&
  !WINE_NAME.test(fold(name).replace('tinto de verano', ''));

const hasSpirit = ({ description = '', ingredients = '' }: ImportedItem) =>
  `${description},${ingredients}`
    .split(/[,;.]| (?:and|y|with|con) /)
    .some((entry) => SPIRIT.test(fold(entry)));

/** It comes by the glass or the jug, and has no bottle. */
export const isMixedDrink = (row: ImportedItem) =>
  (isNamedAsCocktail(row) || COCKTAILS.test(fold(row.section ?? ''))) && guessKind(row) === 'drink';

/** Two bare prices are read as a glass and a bottle, but may as well be a dish's two sizes. */
function isPricedAsWine({ name, glassPrice, bottlePrice }: ImportedItem): boolean {
  if (glassPrice === undefined || bottlePrice === undefined)
    return (glassPrice ?? bottlePrice) !== undefined;
  if (SHARED_DISH.test(fold(name))) return false;
  return isNamedAsWine(name) || bottlePrice >= MIN_GLASSES * glassPrice;
}

export function guessKind(row: ImportedItem): Kind {
  const section = fold(row.section ?? '');
  if (row.grapes ?? row.vintage) return 'wine';
  if (DRINKS.test(section) && !anyOf('wines?').test(section)) return 'drink';
  if (row.producer) return 'wine';
  if (row.glassware && !WINES.test(section)) return 'drink';
  if (FOOD.test(section)) return 'dish';
  if (isNamedAsCocktail(row) && hasSpirit(row)) return 'drink';
  if (row.ingredients) return 'dish';
  if (SAYS_DRINK.test(fold(row.description ?? '')) || ENDS_IN_DRINK.test(fold(row.name)))
    return 'drink';
  const labels = fold((row.sizes ?? []).map(({ label }) => label).join(' '));
  if (anyOf('pint|pinta|pinte|schooner|pitcher').test(labels)) return 'drink';
  const isPoured = isPricedAsWine(row) || IS_POURED.test(labels);
  if (WINES.test(section)) return 'wine';
  const isSized = isPoured || (row.bottlePrice ?? row.sizes) !== undefined;
  if (isSized && isNamedAsCocktail(row)) return 'drink';
  if (!isPoured) return 'dish';
  return hasSpirit(row) && !isNamedAsWine(row.name) ? 'drink' : 'wine';
}
