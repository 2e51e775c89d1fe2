import { likenessBy } from './alike-names.ts';

const GLASSES = likenessBy({
  same: [
    'rocks, old fashioned, lowball, low ball, tumbler, dof, bucket, short, whiskey, whisky',
    'highball, high ball, hiball, hi ball, collins, tall, long, tubo',
    'coupe, coupette, saucer, champagne coupe',
    'martini, cocktail glass, martinera',
    'nick and nora, n and n',
    'flute, flauta, champagne',
    'wine, goblet, copa, calice',
    'balloon, copa, goblet',
    'snifter, brandy, cognac, balloon',
    'mug, copper, mule, taza, tarro',
    'shot, shooter, caballito, chupito',
    'pint, beer, pinta, schooner',
    'hurricane, poco grande',
  ],
  kinds: { 'up, stemmed, cocktail glass': 'coupe, martini, nick and nora' },
});

const METHODS = likenessBy({
  same: [
    'shake, shaken, shaking, shaker, shook, agitado, agitar, batido, shakerato',
    'stir, stirred, stirring, mixing glass, removido, revuelto, refrescado, mescolato',
    'build, built, building, pour, poured, directo, construido',
    'blend, blended, blender, frozen, frappé, licuado',
    'muddle, muddled, muddling, macerado, machacado, pestato',
    'roll, rolled, rolling, throw, thrown, escanciado',
    'layer, layered, float, floated',
    'swizzle, swizzled, churn, churned',
    'grill, grilled, broiled, chargrilled, charbroiled, barbecued, bbq, parrilla, brasa, griglia',
    'fry, fried, frito, frit, fritto',
    'sauté, sautéed, pan fried, seared, salteado, plancha',
    'roast, roasted, bake, baked, asado, horno, rôti, arrosto, forno',
    'braise, braised, stewed, slow cooked, estofado, brasato',
  ],
  kinds: {},
});

const STYLES = likenessBy({
  same: [
    'red, tinto, rouge, rosso',
    'white, blanco, blanc, bianco, branco',
    'rosé, rosado, rosato, pink, blush',
    'sparkling, bubbles, bubbly, fizz, espumoso, spumante, mousseux',
    'orange, amber, skin contact, naranja',
    'sweet, dessert, sticky, dulce, dolce, doux, late harvest',
    'dry, seco, sec, secco, brut, trocken',
    'fortified, generoso',
    'full bodied, bold, big',
  ],
  kinds: {
    sparkling: 'champagne, prosecco, cava, crémant, pét nat, frizzante, sekt',
    'fortified, dessert': 'port, sherry, madeira, marsala',
    beer: 'ale, lager, stout, porter',
    ale: 'ipa, stout, porter, saison',
    lager: 'pilsner, pils, helles, bock',
  },
});

const SECTIONS = likenessBy({
  same: [
    'starters, appetizers, appetisers, apps, first course, entradas, entrantes, antipasti',
    'mains, entrées, platos fuertes, principales, secondi, plats',
    'desserts, puddings, sweets, afters, postres, dolci',
    'sides, guarniciones, contorni, accompaniments',
    'salads, ensaladas, insalate',
    'soups, sopas, zuppe',
  ],
  kinds: {},
});

/** By topic, a test for texts that may say what this one does in other words. */
export const ALIKE_DETAILS = {
  glassware: GLASSES.alikeTo,
  method: METHODS.alikeTo,
  style: STYLES.alikeTo,
  section: SECTIONS.alikeTo,
};
