import { anyOf, fold } from '../menu/fold.ts';
import type { Item } from '../menu/item.ts';
import { isUnlistedBlend } from '../training/wine-names.ts';
import { grapesIn, withoutProducer, type Grape } from './grapes.ts';
import { regionOf, usualGrapeOf, type Region } from './regions.ts';

export type Colour = 'sparkling' | 'white' | 'rose' | 'red' | 'sweet';

export interface WineStyle {
  colour: Colour;
  /** From light to full. */
  body?: 1 | 2 | 3;
  /** The first that the wine names, or else the one that its appellation means. */
  grape?: Grape;
}

/** A grape that is made in very different weights has no body. */
const GRAPE_STYLES: Record<Grape, WineStyle> = {
  aglianico: { colour: 'red', body: 3 },
  albarino: { colour: 'white', body: 1 },
  aligote: { colour: 'white', body: 1 },
  arneis: { colour: 'white', body: 2 },
  assyrtiko: { colour: 'white', body: 2 },
  barbera: { colour: 'red', body: 2 },
  blaufrankisch: { colour: 'red', body: 2 },
  'cabernet-franc': { colour: 'red', body: 2 },
  'cabernet-sauvignon': { colour: 'red', body: 3 },
  carignan: { colour: 'red', body: 2 },
  carmenere: { colour: 'red', body: 2 },
  chardonnay: { colour: 'white' },
  'chenin-blanc': { colour: 'white' },
  cinsault: { colour: 'red', body: 1 },
  cortese: { colour: 'white', body: 1 },
  corvina: { colour: 'red' },
  dolcetto: { colour: 'red', body: 2 },
  falanghina: { colour: 'white', body: 1 },
  fiano: { colour: 'white', body: 2 },
  furmint: { colour: 'white' },
  gamay: { colour: 'red', body: 1 },
  garganega: { colour: 'white', body: 2 },
  gewurztraminer: { colour: 'white', body: 3 },
  glera: { colour: 'sparkling', body: 1 },
  godello: { colour: 'white', body: 2 },
  grenache: { colour: 'red', body: 2 },
  'grenache-blanc': { colour: 'white', body: 3 },
  'gruner-veltliner': { colour: 'white', body: 1 },
  lambrusco: { colour: 'sparkling' },
  macabeo: { colour: 'white' },
  malbec: { colour: 'red', body: 3 },
  marsanne: { colour: 'white', body: 3 },
  'melon-de-bourgogne': { colour: 'white', body: 1 },
  mencia: { colour: 'red', body: 2 },
  merlot: { colour: 'red', body: 2 },
  montepulciano: { colour: 'red', body: 2 },
  mourvedre: { colour: 'red', body: 3 },
  muscat: { colour: 'sweet' },
  nebbiolo: { colour: 'red', body: 3 },
  'nerello-mascalese': { colour: 'red', body: 2 },
  'nero-d-avola': { colour: 'red', body: 3 },
  'petit-verdot': { colour: 'red', body: 3 },
  'petite-sirah': { colour: 'red', body: 3 },
  picpoul: { colour: 'white', body: 1 },
  'pinot-blanc': { colour: 'white', body: 2 },
  'pinot-gris': { colour: 'white' },
  'pinot-noir': { colour: 'red', body: 1 },
  pinotage: { colour: 'red', body: 3 },
  riesling: { colour: 'white', body: 1 },
  roussanne: { colour: 'white', body: 3 },
  sangiovese: { colour: 'red', body: 2 },
  'sauvignon-blanc': { colour: 'white', body: 1 },
  semillon: { colour: 'white' },
  syrah: { colour: 'red', body: 3 },
  tempranillo: { colour: 'red', body: 2 },
  torrontes: { colour: 'white', body: 1 },
  'touriga-nacional': { colour: 'red', body: 3 },
  trebbiano: { colour: 'white' },
  verdejo: { colour: 'white', body: 1 },
  verdicchio: { colour: 'white', body: 2 },
  vermentino: { colour: 'white', body: 1 },
  viognier: { colour: 'white', body: 3 },
  zinfandel: { colour: 'red', body: 3 },
};

/** Only where the place says more than its usual grape does. */
const REGION_STYLES: Partial<Record<Region, WineStyle>> = {
  amarone: { colour: 'red', body: 3 },
  brunello: { colour: 'red', body: 3 },
  cava: { colour: 'sparkling' },
  chablis: { colour: 'white', body: 1 },
  champagne: { colour: 'sparkling' },
  'chateauneuf-du-pape': { colour: 'red', body: 3 },
  gigondas: { colour: 'red', body: 3 },
  margaux: { colour: 'red' },
  meursault: { colour: 'white', body: 3 },
  pauillac: { colour: 'red', body: 3 },
  pomerol: { colour: 'red' },
  pommard: { colour: 'red', body: 2 },
  priorat: { colour: 'red', body: 3 },
  'ribera-del-duero': { colour: 'red', body: 3 },
  sauternes: { colour: 'sweet' },
};

export const styleOfGrape = (grape: Grape): WineStyle => ({ ...GRAPE_STYLES[grape], grape });

/** Sherry and orange wine fit none of the colours, whatever their grapes. */
type Said = Colour | 'other';

/** The first match wins, so that a rosé Champagne is sparkling. */
const COLOUR_WORDS: [Said, RegExp][] = [
  [
    'sweet',
    anyOf('sweet|desserts?|dulces?|postres?|dolc[ei]|doux|moelleux|liquoreux|ports?|o?porto|tawny'),
  ],
  [
    'sweet',
    anyOf('sauternes|late harvest|cosecha tardia|ice ?wine|eiswein|vin santo|passito di|aszu'),
  ],
  [
    'sweet',
    anyOf(
      'pedro ximenez|cream sherry|recioto|banyuls|moscato d asti|(?:trocken)?beerenauslese|vendanges? tardives?',
    ),
  ],
  [
    'sparkling',
    anyOf('sparkling|bubbles|bubbly|brut|champagnes?|cava|prosecco|cremant|pet nat|sekt'),
  ],
  ['sparkling', anyOf('espum(?:os|ante)\\w*|burbujas|bulles|effervescents?|petillants?|mousseux')],
  ['sparkling', anyOf('spumant[ei]|bollicine|frizzante|franciacorta|lambrusco')],
  [
    'other',
    anyOf('sherry|sherries|jerez|fino|manzanilla|amontillado|oloroso|orange|naranja|skin contact'),
  ],
  ['rose', anyOf('roses?|rosados?|rosat[oi]|blush|vin gris|white (?:zin|zinfandel|merlot)')],
  ['rose', anyOf('cerasuolo d abruzzo|chiaretto|tavel')],
  ['white', anyOf('whites?|blancs?|blanc[oa]s|blanco|bianco|bianchi|branco')],
  ['red', anyOf('reds?|tintos?|tintas|rouges?|rosso|rossi')],
];

/** Flavours, estates and grapes that only sound like a colour. */
const NOT_A_COLOUR = new RegExp(
  anyOf(
    '(?:red|white|rose|sweet|orange) (?:fruit|berr|cherr|flower|peach|pepper|petal|spice|oak|peel|blossom)\\w*' +
      '|(?:semi|off|not|medium) (?:sweet|dulce)|cheval blanc|terre rouge|tinto fino|la rose' +
      '|(?:champagne|port) (?:style|blend)|(?:la|nuestra|de) cava',
  ),
  'g',
);

function colourIn(text: string): Said | undefined {
  const words = fold(text).replace(NOT_A_COLOUR, '');
  return COLOUR_WORDS.find(([, pattern]) => pattern.test(words))?.[0];
}

/** A heading such as "White & Rosé" offers two. */
const coloursUnder = (heading: string): Said[] => [
  ...new Set(
    heading.split(/[&+/,;]|\s(?:and|or|y|et|e)\s/i).flatMap((part) => colourIn(part) ?? []),
  ),
];

/** Italian for whites and reds in a heading, but a family in a wine's name. */
const SURNAME = anyOf('bianchi|rossi');
const BRAND_WORD = /\b(?:red|white|rose|sweet|orange|port|porto|cava|dolce|dulce) (?=([a-z]+))/g;
const WINE_WORD = anyOf('wine|blend|table|of|de|di|pinot|zin|reserva|reserve|gran|nv|vintage|ruby');

/** "Red Sancerre" is red, but "Red Car Chardonnay" is not: the next word tells them apart. */
function colourInName(wine: Item): Said | undefined {
  const isAboutWine = (name: string) =>
    WINE_WORD.test(name) ||
    colourIn(name) !== undefined ||
    grapesIn({ name, grapes: '' }).length > 0 ||
    regionOf({ name, region: '' }) !== undefined;
  const isRose = /rosé/i.test(wine.name.normalize());
  return colourIn(
    withoutProducer(wine)
      .replace(SURNAME, '')
      .replace(BRAND_WORD, (word, next: string) =>
        isAboutWine(next) || (isRose && word === 'rose ') ? word : '',
      ),
  );
}

const isStill = (colour: Said) => colour !== 'sparkling' && colour !== 'sweet';

/** What all of them say, if they agree. */
const agreed = <T>(values: T[]) => (new Set(values).size === 1 ? values[0] : undefined);

function colourOf(wine: Item, grapes: Grape[], local: WineStyle | undefined): Said | undefined {
  const headings = [wine.style, wine.section].map(coloursUnder);
  const filed = headings.flatMap((colours) => agreed(colours) ?? []);
  // "Red Blend" in place of the grapes is a colour, but "Syrah, Grenache Blanc" is not.
  const isListed = grapesIn({ name: '', grapes: wine.grapes }).length > 0;
  const named =
    colourInName(wine) ??
    (isListed && !/\b(?:ros[eé]|white zin)/i.test(wine.grapes) ? undefined : colourIn(wine.grapes));
  // Lists file a Brut Rosé under "Rosé", and a White Zinfandel under "White".
  const said = [...filed, named, local && !isStill(local.colour) ? local.colour : undefined];
  if (named === 'other' && filed[0] !== 'red') return named;
  const special = said.find((colour) => colour && !isStill(colour));
  if (special) return special;
  if (named === 'rose' && filed[0] === 'white') return named;
  if (filed[0] ?? named) return filed[0] ?? named;

  const usual =
    grapes.length > 0 ? agreed(grapes.map((grape) => GRAPE_STYLES[grape].colour)) : local?.colour;
  const offered = headings.flat();
  if (usual === 'sweet' && /\b(?:dry|sec|seco|secco)\b/i.test(wine.name)) return 'white';
  return usual && (offered.length === 0 || offered.includes(usual)) ? usual : undefined;
}

const BODY_WORDS: [WineStyle['body'], RegExp][] = [
  [3, anyOf('(?<!not )full(?:er)? bod(?:y|ied)|con cuerpo|cuerpo completo|corposo')],
  [2, anyOf('medium (?:bod(?:y|ied)|weight)|cuerpo medio|medio corpo')],
  [1, anyOf('(?<!not )light(?:er)? (?:bod(?:y|ied)|weight)|cuerpo ligero')],
  // On its own in a clause, since "light oak" and "full of cherries" say nothing of body.
  [3, /^(?:\w+ and )?full(?:$| and | (?:red|white)s?$)/],
  [2, /^medium(?:$| (?:red|white)s?$)/],
  [1, /^(?:an? |\w+ and )?(?:light|ligero|leger|leggero)(?:$| (?:and|y|et|e) | (?:red|white)s?$)/],
];

function bodyIn(text: string): WineStyle['body'] {
  const clauses = text
    .replaceAll('&', ' and ')
    .split(/[.,;/]/)
    .map(fold);
  return BODY_WORDS.find(([, pattern]) => clauses.some((clause) => pattern.test(clause)))?.[0];
}

export function styleOfRegion(region: Region): WineStyle | undefined {
  const grape = usualGrapeOf(region);
  return grape ? { ...styleOfGrape(grape), ...REGION_STYLES[region] } : REGION_STYLES[region];
}

/** The restaurant's own words come first, then the appellation, then the grape. */
export function styleOf(wine: Item): WineStyle | undefined {
  const grapes = grapesIn(wine);
  const region = regionOf(wine);
  const local = region && styleOfRegion(region);
  const colour = colourOf(wine, grapes, local);
  if (!colour || colour === 'other') return undefined;

  // A red Sancerre has neither the grape nor the body of a white one.
  const typical = local?.colour === colour ? local : undefined;
  const isBlend = isUnlistedBlend(wine.grapes);
  const bodies = grapes.map((grape) =>
    GRAPE_STYLES[grape].colour === colour ? GRAPE_STYLES[grape].body : undefined,
  );
  const body =
    bodyIn(wine.style) ??
    bodyIn(wine.description) ??
    bodyIn(wine.section) ??
    typical?.body ??
    (isBlend ? undefined : agreed(bodies));
  // Grapes that we do not know are still the restaurant's word, so the appellation's is no stand-in.
  const grape = grapes[0] ?? (wine.grapes ? undefined : typical?.grape);
  return { colour, ...(body && { body }), ...(grape && { grape }) };
}
