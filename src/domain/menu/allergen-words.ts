import { ALLERGENS, type Allergen } from './allergens.ts';
import { anyOf, exactly, fold } from './fold.ts';

// English, French, Spanish, Italian and German.
export const ALLERGEN_NAMES: Record<Allergen, string> = {
  milk: 'milk|dairy|lactose|lait|produits laitiers|leche|lacte[oa]s?|lactosa|latte|latticini|lattosio|milch|laktose',
  eggs: 'eggs?|oeufs?|huevos?|blanquillos?|uov[ao]|eier|ei',
  fish: '(?<!shell )fish|finfish|poissons?|pescados?|pez|pesce|fische?|seafood|frutos del? mar',
  crustaceans:
    'crustaceans?|crustacea|shell ?fish|crustaces?|crustaceos?|mariscos?|crostacei|krebstiere|shrimps?|prawns?|crab|lobster|seafood|fruits de mer|' +
    'frutos del? mar|camaron(?:es|citos?)?|gambas?|langost(?:a|ino)s?|bogavantes?|cangrejos?|jaibas?|juey(?:es)?|centollas?',
  molluscs:
    'mollus[ck]s?|mollusques?|moluscos?|molluschi|weichtiere|seafood|mariscos?|frutos del? mar|fruits de mer|saint jacques',
  tree_nuts:
    'tree ?nuts?|(?<!pea |ground )nuts?|fruits a coques?|noix(?! de (?:saint|coco|muscade))|(?:frutos?|f|fr|ftos?) (?:secos?|(?:de |con )?cascara)|fr? a coques?|nuez(?! moscada)|nueces(?! moscadas)|almendras?|avellanas?|anacardos?|pistach[eo]s?|p[ae]canas?|maranon(?:es)?|caju|merey|pinon(?:es)?|frutta a guscio|' +
    'schalenfruchte|nusse|almonds?|walnuts?|pecans?|cashews?|hazelnuts?|pistachios?',
  peanuts: 'pea ?nuts?|ground ?nuts?|arachides?|cacahu[ae]tes?|mani(?:ses)?|arachidi|erdnusse?',
  wheat: 'wheat|ble|trigo|grano|frumento|weizen',
  gluten: 'gluten|glutine|barley|rye|cebada|centeno',
  soy: 'soya?|soybeans?|soja|soia',
  sesame: 'sesame|sesamo|ajonjoli|sesam',
  celery: 'celery|celeriac|celeri|apio|apionabo|sedano|sellerie',
  lupin: 'lupin[es]?|lupinen|lupini|lupinos?|altramuc?es|altramuz|chochos?|tarwi',
  mustard: 'mustard|moutarde|mostaza|senape|senf',
  sulphites:
    'sul(?:ph|f)ites?|sul(?:ph|f)ur|so2|sulfitos?|azufre|anhidrido sulfuroso|solfiti|schwefeldioxid',
};

const PATTERNS = ALLERGENS.map((allergen) => [allergen, anyOf(ALLERGEN_NAMES[allergen])] as const);
const SHORT_FREE: Record<string, string> = { gf: 'gluten free', df: 'dairy free', nf: 'nut free' };

export const FREE_OF = anyOf(
  'free|frei|without|w o|less|sem|no|non|not|sans|sin|senza|ohne|libre|safe|friendly|suitable',
);
export const MAY_CONTAIN = anyOf(
  'may|might|possible|traces?|trazas?|tracce|spuren|cross|cc|shared|factory|facility|handles|peut|pueden?|puo|kann',
);
export const REMOVABLE = anyOf('removable|removed?|optional|omit|omitted|on request');

/** Foods that kitchens list beside allergens, and that are none of ours. */
export const OTHER_FOOD = exactly(
  '(?:(?:may )?contains? )?(?:coconut|garlic|onion|allium|pork|corn|honey|kiwi|citrus|mushroom|alcohol|caffeine)s?',
);

/** Folded, with `GF` and `glutenfrei` spelled out as words. */
export function foldAllergenText(text: string): string {
  return fold(text)
    .replace(/\b(gf|df|nf)\b/g, (short) => SHORT_FREE[short] ?? short)
    .replace(/\B(free|frei|less)\b/g, ' $1');
}

export function allergensNamedIn(folded: string): Allergen[] {
  return PATTERNS.filter(([, pattern]) => pattern.test(folded)).map(([allergen]) => allergen);
}
