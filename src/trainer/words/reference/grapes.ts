/* eslint-disable lingui/no-unlocalized-strings -- Names and respellings are not translated. */
import { t } from '@lingui/core/macro';
import type { Grape } from '../../../domain/reference/grapes.ts';
import type { Wording } from './wording.ts';

export const GRAPE_NOTES: Record<Grape, Wording> = {
  aglianico: [
    'Aglianico',
    'ah-LYAH-nee-koh',
    () => t`Southern Italy's brooding grape, with black fruit, smoke and very firm tannins.`,
  ],
  albarino: [
    'Albariño',
    'ahl-bah-REE-nyoh',
    () => t`From Spain's Atlantic coast, all peach and citrus with a salty snap.`,
  ],
  aligote: [
    'Aligoté',
    'ah-lee-goh-TAY',
    () => t`Burgundy's lean, tart understudy to Chardonnay, and the traditional base of a Kir.`,
  ],
  arneis: [
    'Arneis',
    'ar-NAYSS',
    () => t`A Piedmont native from the Roero hills, with soft pear, chamomile and almond.`,
  ],
  assyrtiko: [
    'Assyrtiko',
    'ah-SEER-tee-koh',
    () => t`The grape of volcanic Santorini, known for piercing lemon and sea salt.`,
  ],
  barbera: [
    'Barbera',
    'bar-BEH-rah',
    () => t`Piedmont's everyday grape: juicy sour cherry, bright acidity and little tannin.`,
  ],
  blaufrankisch: [
    'Blaufränkisch',
    'BLOU-fren-kish',
    () => t`An Austrian and Hungarian specialty with blackberry, peppery spice and lively acidity.`,
  ],
  'cabernet-franc': [
    'Cabernet Franc',
    'ka-ber-NAY FRAHNK',
    () => t`A Loire favorite, with raspberry, violets and a leafy, bell pepper note.`,
  ],
  'cabernet-sauvignon': [
    'Cabernet Sauvignon',
    'ka-ber-NAY soh-vee-NYOHN',
    () => t`Napa's flagship grape, usually full and firm, with blackcurrant and cedar.`,
  ],
  carignan: [
    'Carignan',
    'kah-ree-NYAHN',
    () => t`A rustic Mediterranean grape, best from old vines, with cranberry and dried herbs.`,
  ],
  carmenere: [
    'Carménère',
    'kar-meh-NAIR',
    () => t`Chile's signature grape, once mistaken for Merlot, with plum and green peppercorn.`,
  ],
  chardonnay: [
    'Chardonnay',
    'shar-doh-NAY',
    () => t`Ranges from crisp apple and lemon to rich and buttery, depending on oak.`,
  ],
  'chenin-blanc': [
    'Chenin Blanc',
    'SHEN-in BLAHNK',
    () => t`Quince, honey and bright acidity, at home in the Loire and South Africa.`,
  ],
  cinsault: [
    'Cinsault',
    'SAN-soh',
    () => t`A soft, perfumed grape from southern France, much loved for making rosé.`,
  ],
  cortese: [
    'Cortese',
    'kor-TEH-zeh',
    () => t`The grape behind Gavi, delicate and crisp, with lime and green apple.`,
  ],
  corvina: [
    'Corvina',
    'kor-VEE-nah',
    () => t`The main grape of Valpolicella and Amarone, tasting of tart cherry and almond.`,
  ],
  dolcetto: [
    'Dolcetto',
    'dohl-CHET-toh',
    () => t`Its name means “little sweet one,” yet it's usually dry, plummy and soft.`,
  ],
  falanghina: [
    'Falanghina',
    'fah-lahn-GHEE-nah',
    () => t`Grown around Naples, fresh and breezy, with citrus blossom and apple.`,
  ],
  fiano: [
    'Fiano',
    'FYAH-noh',
    () => t`An old Campanian grape with a waxy texture, pear and toasted hazelnut.`,
  ],
  furmint: [
    'Furmint',
    'FOOR-mint',
    () => t`Hungary's Tokaj grape, with smoky orchard fruit and racy acidity.`,
  ],
  gamay: [
    'Gamay',
    'ga-MAY',
    () => t`The Beaujolais grape, usually light and juicy, and good with a slight chill.`,
  ],
  garganega: [
    'Garganega',
    'gar-GAH-neh-gah',
    () => t`The grape behind Soave, with melon, white peach and an almond finish.`,
  ],
  gewurztraminer: [
    'Gewürztraminer',
    'guh-VURTS-trah-mee-ner',
    () => t`Boldly perfumed with lychee, rose petal and ginger, and low in acidity.`,
  ],
  glera: [
    'Glera',
    'GLEH-rah',
    () => t`The Prosecco grape, light and easygoing, with pear and honeysuckle.`,
  ],
  godello: [
    'Godello',
    'goh-DEH-yoh',
    () => t`Rescued from near extinction in Galicia, it's round and stony, with yellow apple.`,
  ],
  grenache: [
    'Grenache',
    'gruh-NAHSH',
    () => t`A sun-loving grape, warm and generous, with ripe strawberry and soft spice.`,
  ],
  'grenache-blanc': [
    'Grenache Blanc',
    'gruh-NAHSH BLAHNK',
    () => t`A plump, pale grape of Catalonia and southern France, with pear and fennel.`,
  ],
  'gruner-veltliner': [
    'Grüner Veltliner',
    'GROO-ner FELT-lee-ner',
    () => t`Austria's signature grape, crisp, with green apple and a pinch of white pepper.`,
  ],
  lambrusco: [
    'Lambrusco',
    'lahm-BROO-skoh',
    () => t`A family of Emilia-Romagna grapes, usually made frothy and full of berries.`,
  ],
  macabeo: [
    'Macabeo',
    'mah-kah-BEH-oh',
    () => t`A mild, gently floral Spanish grape, central to Cava and white Rioja.`,
  ],
  malbec: [
    'Malbec',
    'MAHL-bek',
    () => t`Argentina's signature grape, usually plush and dark, with plum, violet and cocoa.`,
  ],
  marsanne: [
    'Marsanne',
    'mar-SAHN',
    () => t`The main grape of white Hermitage, broad and mellow, with beeswax and marzipan.`,
  ],
  'melon-de-bourgogne': [
    'Melon de Bourgogne',
    'muh-LOHN duh boor-GUN-yuh',
    () => t`The Muscadet grape, lean and briny, and a classic with oysters.`,
  ],
  mencia: [
    'Mencía',
    'men-THEE-ah',
    () => t`From Bierzo in northwest Spain, fragrant with pomegranate, flowers and slate.`,
  ],
  merlot: [
    'Merlot',
    'mer-LOH',
    () => t`Bordeaux's most planted grape, usually round and velvety, with plum and black cherry.`,
  ],
  montepulciano: [
    'Montepulciano',
    'mohn-teh-pool-CHAH-noh',
    () => t`Abruzzo's hearty grape, with dark cherry, oregano and easygoing tannins.`,
  ],
  mourvedre: [
    'Mourvèdre',
    'moor-VED-ruh',
    () => t`The grape of Bandol, usually dense and meaty, with blackberry and leather.`,
  ],
  muscat: [
    'Muscat',
    'MUSS-kat',
    () => t`Smells of fresh grapes and orange blossom, and is often made sweet.`,
  ],
  nebbiolo: [
    'Nebbiolo',
    'neb-BYOH-loh',
    () => t`The Barolo grape, pale but powerfully tannic, with cherry, roses and tar.`,
  ],
  'nerello-mascalese': [
    'Nerello Mascalese',
    'neh-REL-loh mah-skah-LEH-zeh',
    () => t`Grown on Mount Etna, fine-boned, with wild strawberry and volcanic smoke.`,
  ],
  'nero-d-avola': [
    "Nero d'Avola",
    'NEH-roh DAH-voh-lah',
    () => t`Sicily's best-known dark grape, with sun-ripened black cherry and licorice.`,
  ],
  'petit-verdot': [
    'Petit Verdot',
    'puh-TEE vair-DOH',
    () => t`A late ripener that adds color, grip and violets to Bordeaux blends.`,
  ],
  'petite-sirah': [
    'Petite Sirah',
    'puh-TEET sih-RAH',
    () => t`A California specialty, usually inky and huge, with blueberry and chewy tannins.`,
  ],
  picpoul: [
    'Picpoul',
    'PEEK-pool',
    () => t`A zesty, lemony grape from the Languedoc coast, nicknamed the lip stinger.`,
  ],
  'pinot-blanc': [
    'Pinot Blanc',
    'PEE-noh BLAHNK',
    () => t`Alsace's gentle all-rounder, soft and understated, with apple and blossom.`,
  ],
  'pinot-gris': [
    'Pinot Gris',
    'PEE-noh GREE',
    () => t`A pink-skinned grape, light and crisp in Italy, richer and spicier in Alsace.`,
  ],
  'pinot-noir': [
    'Pinot Noir',
    'PEE-noh NWAR',
    () => t`Burgundy's thin-skinned star, usually silky, with cherry, raspberry and forest floor.`,
  ],
  pinotage: [
    'Pinotage',
    'pee-noh-TAHZH',
    () => t`Bred in South Africa, with bold bramble fruit and often a coffee note.`,
  ],
  riesling: [
    'Riesling',
    'REEZ-ling',
    () => t`Germany's great grape, with lime and peach, anywhere from bone dry to sweet.`,
  ],
  roussanne: [
    'Roussanne',
    'roo-SAHN',
    () => t`A russet-skinned Rhône grape, rich yet fresh, with pear and herbal tea.`,
  ],
  sangiovese: [
    'Sangiovese',
    'san-joh-VAY-zeh',
    () => t`Tuscany's main grape, savory and tangy, with red cherry and dried herbs.`,
  ],
  'sauvignon-blanc': [
    'Sauvignon Blanc',
    'soh-vee-NYOHN BLAHNK',
    () => t`Zesty and aromatic, with grapefruit, gooseberry and fresh-cut grass.`,
  ],
  semillon: [
    'Sémillon',
    'say-mee-YOHN',
    () => t`The main grape of Sauternes, with a smooth texture, lemon and fig.`,
  ],
  syrah: [
    'Syrah',
    'sih-RAH',
    () => t`The northern Rhône's dark grape, with blackberry, black pepper, olive and smoked meat.`,
  ],
  tempranillo: [
    'Tempranillo',
    'tem-prah-NEE-yoh',
    () => t`Rioja's main grape, with cherry and leather, and often vanilla from oak.`,
  ],
  torrontes: [
    'Torrontés',
    'toh-rohn-TESS',
    () => t`An Argentine native that smells of jasmine and geranium but usually finishes dry.`,
  ],
  'touriga-nacional': [
    'Touriga Nacional',
    'too-REE-gah nah-syoo-NAHL',
    () => t`Portugal's prized Port grape, concentrated, with black fruit and bergamot.`,
  ],
  trebbiano: [
    'Trebbiano',
    'treb-BYAH-noh',
    () => t`A name shared by several widely planted Italian grapes, usually mild and refreshing.`,
  ],
  verdejo: [
    'Verdejo',
    'vair-DEH-hoh',
    () => t`The grape of Rueda in Spain, with lime, fennel and a bitter twist.`,
  ],
  verdicchio: [
    'Verdicchio',
    'vair-DEEK-kyoh',
    () => t`From Italy's Marche, near the Adriatic, with lemon peel and bitter almond.`,
  ],
  vermentino: [
    'Vermentino',
    'vair-men-TEE-noh',
    () => t`A seaside grape of Sardinia and Liguria, with citrus and Mediterranean herbs.`,
  ],
  viognier: [
    'Viognier',
    'vee-oh-NYAY',
    () => t`Lush and heady with apricot and honeysuckle, and famous in Condrieu.`,
  ],
  zinfandel: [
    'Zinfandel',
    'ZIN-fan-del',
    () => t`California's old-vine classic, usually ripe and jammy, with brambly fruit and spice.`,
  ],
};
