import { isPromise } from './allergen-rules.ts';
import { ALLERGENS, isMarked, statusOf, type Allergen } from './allergens.ts';
import { fold } from './fold.ts';
import { ALLERGEN_NAMES } from './allergen-words.ts';
import type { Item } from './item.ts';

const WHEAT =
  'flour|(?:flat|corn|short|ginger)?breads?|breaded|breadcrumbs?|panko|croutons?|buns?|(?:dinner|spring|egg|kaiser|hoagie) rolls?|challah|soba|brioche|baguette|ciabatta|focaccia|sourdough|toasts?|crostini|bruschetta|pita|naan|bagels?|croissants?|pretzels?|biscuits?|crackers?|pastry|phyllo|filo|dough|batter|battered|tempura|roux|bechamel|mornay|pasta|spaghetti|linguine|fettuccine|tagliatelle|pappardelle|bucatini|rigatoni|penne|orecchiette|orzo|macaroni|lasagn[ae]|ravioli|tortellini|gnocchi|noodles?|ramen|udon|wontons?|dumplings?|pizza|couscous|bulgur|semolina|farro|spelt|seitan|cakes?|cookies?|brownies?|waffles?|pancakes?|crepes?|tart|crumble|tiramisu|soy sauce|teriyaki|hoisin|farine|harina|farina|mehl';

/** What usually holds each allergen, beside its own names. A prompt to look, never a verdict. */
const SOURCES: Record<Allergen, string> = {
  milk: 'butter|buttered|buttery|buttermilk|cream|creamed|creamy|creme|crema|cheeses?|cheesy|mornay|gratin|cheesecake|cheeseburger|yogh?urt|labneh|tzatziki|ghee|whey|casein|custard|gelato|ganache|parm|parmesan|asiago|romano|(?:monterey|pepper) jack|swiss(?! chard)|stracciatella|taleggio|emmental|stilton|parmigiano|pecorino|grana padano|mozzarella|burrata|ricotta|mascarpone|feta|halloumi|paneer|cheddar|gruyere|comte|gouda|brie|camembert|manchego|provolone|fontina|gorgonzola|roquefort|chevre|cotija|queso|bechamel|hollandaise|bearnaise|alfredo|ranch|pesto|brioche|panna cotta|tiramisu|cappuccino|beurre|fromage|mantequilla|formaggio|burro|kase|sahne',
  eggs: 'yolks?|mayo|mayonnaise|aioli|remoulade|tartar sauce|thousand island|ranch|caesar|hollandaise|bearnaise|carbonara|meringue|custard|brulee|flan|souffle|omelett?e?|frittata|quiche|challah|brioche|tiramisu|eggnog',
  fish: 'anchov(?:y|ies)|boquerones|sardines?|salmon|lox|tuna|ahi|hamachi|yellowtail|cod|haddock|hake|halibut|sole|flounder|bass|branzino|bream|snapper|grouper|mahi|tilapia|trout|mackerel|herring|eel|unagi|surimi|(?:sword|cat|monk|white)fish|bonito|dashi|caviar|roe|bottarga|worcestershire|caesar|nam pla|saumon|thon|atun|tonno',
  crustaceans:
    'crabs|crabmeat|lobsters|langoustines?|scampi|cra[wy]fish|bisque|crevettes?|gambas|camarones|gamberi',
  molluscs:
    'oysters?|mussels?|clams?|scallops?|cockles?|squid|calamari|octopus|cuttlefish|snails?|escargots?|abalone|conch|vongole|moules|huitres|pulpo',
  tree_nuts:
    'macadamias?|pignoli|praline|dukkah|marzipan|frangipane|nougat|nutella|gianduja|pesto|romesco|baklava|amaretto|orgeat',
  peanuts: 'satay|kung pao|pad thai',
  wheat: WHEAT,
  gluten: `${WHEAT}|${ALLERGEN_NAMES.wheat}|malt|malted|oats?|beer|ale|lager|stout|ipa`,
  soy: 'tofu|tempeh|edamame|miso|tamari|shoyu|ponzu|teriyaki|hoisin|gochujang',
  sesame: 'tahini|dukkah|hummus|halva|za ?atar|baba ghanoush|furikake|gomasio|benne',
  celery: 'mirepoix|soffritto|waldorf|old bay|bloody mary',
  lupin: 'lupins',
  mustard: 'dijon|remoulade|piccalilli|mostarda',
  sulphites:
    'wine|sherry|port|marsala|madeira|vermouth|champagne|prosecco|cava|cremant|lillet|balsamic|dried apricots?',
};

/** Phrases that only sound like an allergen. What is left of each is kept. */
const LOOKALIKES: [RegExp, string][] = [
  [
    /\b(coconut|oat|almond|cashew|peanut|nut|soy|rice|cocoa|apple|vegan) (?:milk|butter|cream|cheese|yogh?urt)\b/g,
    '$1',
  ],
  [
    /\b(rice|corn|almond|chickpea|buckwheat|potato|gluten free) (?:flour|noodles?|pasta|bread|buns?)\b/g,
    '$1',
  ],
  [
    /\b(?:butter (?:lettuce|beans?)|oyster mushrooms?|crab apples?|(?:ginger|root) (?:beer|ale))\b/g,
    '',
  ],
  [/\b\w+ free\b(?! range)/g, ''],
];

const PATTERNS = ALLERGENS.map(
  (allergen) =>
    [
      allergen,
      new RegExp(`\\b(?:${SOURCES[allergen]}|${ALLERGEN_NAMES[allergen]})\\b`, 'g'),
    ] as const,
);

export interface Hint {
  allergen: Allergen;
  /** The word that suggests it. */
  word: string;
}

/** The texts that may say what is in an item. */
export function wordsAbout(item: Item): string[] {
  // A wine's notes of almond and brioche are not ingredients.
  const isPlainlyWine =
    item.kind === 'wine' && Boolean(item.grapes || item.vintage || item.producer || item.region);
  return isPlainlyWine
    ? [item.ingredients, item.leaveOut]
    : [item.ingredients, item.leaveOut, item.description, item.name, item.tableLine];
}

export function hintsIn(texts: string[]): Hint[] {
  const words = texts
    .flatMap((text) => text.split(/[,;.]/))
    .map((part) =>
      LOOKALIKES.reduce((left, [phrase, kept]) => left.replace(phrase, kept), fold(part)),
    )
    .join(', ');
  return PATTERNS.flatMap(([allergen, pattern]) =>
    (words.match(pattern) ?? []).map((word) => ({ allergen, word })),
  );
}

/** Allergens that an item's own words suggest, and that are unknown or marked free. */
export function allergenWarnings(item: Item): Hint[] {
  const hints = hintsIn(wordsAbout(item));
  return ALLERGENS.flatMap((allergen) => {
    if (isMarked(item, allergen)) return [];
    const word =
      hints.find((hint) => hint.allergen === allergen)?.word ?? impliedBy(item, allergen);
    return word ? { allergen, word } : [];
  });
}

/** Free or removable, until new words such as "with walnuts" suggested otherwise. */
export function newlySuggested(before: Item, after: Item): Allergen[] {
  const promised = ALLERGENS.filter((allergen) => isPromise(statusOf(after, allergen)));
  const [was, now] = [wordsAbout(before), wordsAbout(after)];
  if (promised.length === 0 || was.join() === now.join()) return [];

  const known = new Set(hintsIn(was).map(({ word }) => word));
  const hints = {
    free: hintsIn(now),
    // To name what comes off is no reason to think that it cannot.
    removable: hintsIn(wordsAbout({ ...after, leaveOut: '' })),
  };
  return promised.filter((allergen) =>
    hints[statusOf(after, allergen) === 'free' ? 'free' : 'removable'].some(
      (hint) => hint.allergen === allergen && !known.has(hint.word),
    ),
  );
}

function impliedBy(item: Item, allergen: Allergen): string | undefined {
  if (allergen === 'gluten' && isMarked(item, 'wheat')) return 'wheat';
  // Barley and rye have gluten too, so a manager may well have confirmed this one.
  if (allergen === 'wheat' && isMarked(item, 'gluten') && !item.allergens.wheat) return 'gluten';
  // Said of every wine whose sulphites are unknown, it would bury the warnings that matter.
  if (allergen === 'sulphites' && item.kind === 'wine' && item.allergens.sulphites) return 'wine';
  return undefined;
}
