const setOf = (words: string) => new Set(words.split(/\s+/));

/** Each is written as one word before two answers are compared. */
export const SHORT_FORMS = new Map(
  Object.entries({
    saint: 'st ste sainte',
    santa: 'sta',
    santo: 'sto',
    mount: 'mt mtn mts mtns mountain mountains',
    valley: 'vly',
    county: 'co cty',
    chateau: 'ch chat cht',
    domaine: 'dom',
    vineyard: 'vyd vyds vineyards',
    brothers: 'bros',
    north: 'n northern nth',
    south: 's southern sth',
    east: 'eastern',
    west: 'w western',
    cabernet: 'cab',
    sauvignon: 'sauv sav',
    chardonnay: 'chard',
    zinfandel: 'zin',
  }).flatMap(([word, forms]) => forms.split(' ').map((form) => [form, word] as const)),
);

/** A place is the same with these or without them. */
export const PLACE_LABELS = setOf(`county valley valle vallee val region district state province
  area appellation ava aoc aop ac doc docg doca doq dop do dac igt igp gi wo vqa`);

export const JOINING_WORDS = setOf(
  'the and n with in from of a de del della di du des la le les el y et',
);

/** They are on many a producer's label, and a name is whole without them. */
export const ESTATE_WORDS = setOf(`chateau domaine estate estates winery wines wine vineyard cellar
  cellars bodega bodegas vina tenuta cantina weingut quinta family`);

/** One of these in place of another makes another name, even inside a word. */
export const BEARINGS = /north|south|east|west|upper|lower/g;

/** Alone, they name nothing. */
export const GENERIC_WORDS = setOf(`north south east west upper lower central left right new old
  great grand gran grande petit petite gros haut haute hautes bas alto alta bajo baja red white rose
  black green blanc blancs blanco blanca bianco noir nero gris grigio franc rouge rosso tinto tinta
  coast coastal river creek lake lakes bay hill hills mount mont monte ridge peak island islands
  peninsula cape bank vale highlands foothills cote cotes coteaux colli saint san santa santo united
  states country africa cru premier classico superiore villages reserve reserva riserva vintage
  blend brothers clos casa house`);

/** Real words, which are never taken for a mistyping of a name. */
export const TRADE_WORDS = setOf(`brut sec sekt doux dolce dulce seco secco crianza roble barrique
  barrel tannin terroir claret meritage cuvee cremant spumante frizzante rosado rosato amarone
  ripasso recioto passito kabinett spatlese auslese trocken fino oloroso port tawny ruby grappa
  brandy vermouth magnum solera mistelle`);
