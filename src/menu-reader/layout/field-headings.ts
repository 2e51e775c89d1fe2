import {
  CLAIMS_HEADING,
  OWN_MARKS_HEADING,
  PARTS_HEADING,
  TRANSLATED_FROM_HEADING,
} from '../../domain/menu/export-words.ts';
import { anyOf, exactly, fold } from '../../domain/menu/fold.ts';
import { BOTTLE, GLASS, PRICE } from '../fields/size-words.ts';

/** In the order that settles a heading such as "Bottle Price" or "Category Name". */
export const HEADINGS = {
  id: 'menu ?fluent id',
  kind: 'kind of item',
  tableLine: 'line to say at the table|table line|talking points?|selling points?|spiel|pitch',
  leaveOut: 'what to leave out',
  pairings: 'pairings?|pairs? (?:well )?with|goes with|accords?|maridaje|abbinament[oi]',
  pronunciation: 'pronunciation|pronounced|phonetic|prononciation|pronunciacion|aussprache',
  startsOn: 'first day|start date|starts on|available from',
  endsOn: 'last day|end date|ends on|available until',
  glassPrice: GLASS,
  bottlePrice: BOTTLE,
  price: PRICE,
  variation: 'variation|variant option|variant',
  categories: 'categories',
  section:
    'section|category|course|menu group|categorie|rubrique|categoria|seccion|sezione|kategorie',
  description: 'description|desc|tasting notes|descripcion|descrizione|beschreibung|descricao',
  ingredients: 'ingredients?|ingredientes|ingredienti|zutaten|composition',
  producer:
    'producer|winery|winemaker|producteur|domaine|bodega|productor|produttore|cantina|weingut|erzeuger',
  grapes: 'grapes?|varietals?|variety|cepages?|uvas?|variedad|vitign[oi]|rebsorten?',
  region: 'region|appellation|regione|denominacion|anbaugebiet',
  country: 'country|origin|pays|pais|paese|land',
  vintage: 'vintage|year|millesime|annee|anada|cosecha|annata|jahrgang',
  style: 'style|estilo|stile|stil',
  name: 'name|item|dish|dishes|product|nom|plat|produit|nombre|plato|platillo|producto|nome|piatto|gericht|bezeichnung|artikel',
};

export const SPANISH = 'spanish|espanol|castellano|es(?: (?:mx|us|es|419|la))?|esp|spa|span|sp';
export const ENGLISH = 'english|ingles|en(?: (?:us|gb))?|eng|ing';

const DESCRIBING =
  '(?:(?:item|dish|menu|product|short) )?(?:descriptions?|desc|descr|descripcion|descripciones|(?:tasting )?notes|notas de cata|translation|traduccion)(?: del? (?:platillo|plato|producto))?';

/** A description's heading that names its language, before it or after. */
export const inLanguage = (names: string) =>
  `(?:${names}) ${DESCRIBING}|${DESCRIBING} (?:(?:in|en|al) )?(?:${names})|description(?:${names})`;

/** Words too common to count within a longer heading, such as "Garnish allergens". */
export const WHOLE_HEADINGS = {
  sizes:
    'sizes?(?: (?:and )?prices?)?|portions|tamanos?|formatos|tailles?|formats|formati|grossen?',
  additions:
    '(?:paid |optional )?(?:add ?ons?|extras?|additions?|supplements?)(?: prices?)?|suplementos|adicionales|agregados|aggiunte|supplementi',
  bin: 'bin(?: (?:no|nr|num|number|code|location))?',
  glassware:
    'glassware|glass (?:type|style)|type of glass|served in|vessel|cristaleria|vaso|verrerie',
  garnish: 'garnish(?:es)?|decoracion|garniture|guarnizione|garnitur',
  method:
    'method|technique|preparation|prep|build|instructions|metodo|preparacion|methode|preparazione|zubereitung',
  photoFile:
    '(?:photo|image|picture|img)s?(?: (?:file ?name|file|name|url|path))?|foto|imagen|immagine|bild',
  dietary:
    'diets?|diet (?:type|tags?|info)|dietary(?: (?!allerg)\\w+){0,4}|suitable for|suitability|dietas?|apto para|regimes?(?: alimentaires?)?|diete|ernahrung',
  parts: `${fold(PARTS_HEADING)}|componentes`,
  ownMarks: fold(OWN_MARKS_HEADING),
  claims: fold(CLAIMS_HEADING),
  descriptionEs: inLanguage(SPANISH),
  translatedFrom: fold(TRANSLATED_FROM_HEADING),
};

export type Field = keyof typeof HEADINGS | keyof typeof WHOLE_HEADINGS;

/** Headings that count only when they stand alone, and only if there is nothing better. */
export const LAST_RESORTS: Partial<Record<Field, RegExp>> = {
  name: exactly(
    'wines?|vin|vino|wein|title|drink|cocktail|beer|food|meal|recipe|articulos?|nazwa|naam|navn|namn',
  ),
  section: exactly('type|tipo|group|grupo|familia|colou?r|couleur|menu'),
  description: exactly('notes?|details'),
  ingredients: exactly('specs?|receta|recette|ricetta|rezept'),
  price: exactly(
    'cost|amount|(?:final|selling|item) rate|rate (?:rs|inr)|mrp|importe|cena|pris|prijs',
  ),
  region: exactly('locale|zona|terroir|ava|d o|doc|aoc'),
};

/** Columns of a till's export that only resemble ours. */
export const BOOKKEEPING = anyOf(
  'id|sku|code|number|no|seo|social|online|modifiers?|tax|unit|alternate|sort|quantity|size|type|image|url|auto|attribute|option name|option value|visibility',
);
