/* eslint-disable lingui/no-unlocalized-strings -- A name stays as menus and labels spell it. */
import { t } from '@lingui/core/macro';
import type { Grape } from '../../../domain/reference/grapes.ts';
import type { Wording } from './wording.ts';

export const GRAPE_NOTES: Record<Grape, Wording> = {
  aglianico: () => [
    'Aglianico',
    t`ah-LYAH-nee-koh`,
    t`Southern Italy's brooding grape, with black fruit, smoke and very firm tannins.`,
  ],
  albarino: () => [
    'Albariño',
    t`ahl-bah-REE-nyoh`,
    t`From Spain's Atlantic coast, all peach and citrus with a salty snap.`,
  ],
  aligote: () => [
    'Aligoté',
    t`ah-lee-goh-TAY`,
    t`Burgundy's lean, tart understudy to Chardonnay, and the traditional base of a Kir.`,
  ],
  arneis: () => [
    'Arneis',
    t`ar-NAYSS`,
    t`A Piedmont native from the Roero hills, with soft pear, chamomile and almond.`,
  ],
  assyrtiko: () => [
    'Assyrtiko',
    t`ah-SEER-tee-koh`,
    t`The grape of volcanic Santorini, known for piercing lemon and sea salt.`,
  ],
  barbera: () => [
    'Barbera',
    t`bar-BEH-rah`,
    t`Piedmont's everyday grape: juicy sour cherry, bright acidity and little tannin.`,
  ],
  blaufrankisch: () => [
    'Blaufränkisch',
    t`BLOU-fren-kish`,
    t`An Austrian and Hungarian specialty with blackberry, peppery spice and lively acidity.`,
  ],
  'cabernet-franc': () => [
    'Cabernet Franc',
    t`ka-ber-NAY FRAHNK`,
    t`A Loire favorite, with raspberry, violets and a leafy, bell pepper note.`,
  ],
  'cabernet-sauvignon': () => [
    'Cabernet Sauvignon',
    t`ka-ber-NAY soh-vee-NYOHN`,
    t`Napa's flagship grape, usually full and firm, with blackcurrant and cedar.`,
  ],
  carignan: () => [
    'Carignan',
    t`kah-ree-NYAHN`,
    t`A rustic Mediterranean grape, best from old vines, with cranberry and dried herbs.`,
  ],
  carmenere: () => [
    'Carménère',
    t`kar-meh-NAIR`,
    t`Chile's signature grape, once mistaken for Merlot, with plum and green peppercorn.`,
  ],
  chardonnay: () => [
    'Chardonnay',
    t`shar-doh-NAY`,
    t`Ranges from crisp apple and lemon to rich and buttery, depending on oak.`,
  ],
  'chenin-blanc': () => [
    'Chenin Blanc',
    t`SHEN-in BLAHNK`,
    t`Quince, honey and bright acidity, at home in the Loire and South Africa.`,
  ],
  cinsault: () => [
    'Cinsault',
    t`SAN-soh`,
    t`A soft, perfumed grape from southern France, much loved for making rosé.`,
  ],
  cortese: () => [
    'Cortese',
    t`kor-TEH-zeh`,
    t`The grape behind Gavi, delicate and crisp, with lime and green apple.`,
  ],
  corvina: () => [
    'Corvina',
    t`kor-VEE-nah`,
    t`The main grape of Valpolicella and Amarone, tasting of tart cherry and almond.`,
  ],
  dolcetto: () => [
    'Dolcetto',
    t`dohl-CHET-toh`,
    t`Its name means “little sweet one,” yet it's usually dry, plummy and soft.`,
  ],
  falanghina: () => [
    'Falanghina',
    t`fah-lahn-GHEE-nah`,
    t`Grown around Naples, fresh and breezy, with citrus blossom and apple.`,
  ],
  fiano: () => [
    'Fiano',
    t`FYAH-noh`,
    t`An old Campanian grape with a waxy texture, pear and toasted hazelnut.`,
  ],
  furmint: () => [
    'Furmint',
    t`FOOR-mint`,
    t`Hungary's Tokaj grape, with smoky orchard fruit and racy acidity.`,
  ],
  gamay: () => [
    'Gamay',
    t`ga-MAY`,
    t`The Beaujolais grape, usually light and juicy, and good with a slight chill.`,
  ],
  garganega: () => [
    'Garganega',
    t`gar-GAH-neh-gah`,
    t`The grape behind Soave, with melon, white peach and an almond finish.`,
  ],
  gewurztraminer: () => [
    'Gewürztraminer',
    t`guh-VURTS-trah-mee-ner`,
    t`Boldly perfumed with lychee, rose petal and ginger, and low in acidity.`,
  ],
  glera: () => [
    'Glera',
    t`GLEH-rah`,
    t`The Prosecco grape, light and easygoing, with pear and honeysuckle.`,
  ],
  godello: () => [
    'Godello',
    t`goh-DEH-yoh`,
    t`Rescued from near extinction in Galicia, it's round and stony, with yellow apple.`,
  ],
  grenache: () => [
    'Grenache',
    t`gruh-NAHSH`,
    t`A sun-loving grape, warm and generous, with ripe strawberry and soft spice.`,
  ],
  'grenache-blanc': () => [
    'Grenache Blanc',
    t`gruh-NAHSH BLAHNK`,
    t`A plump, pale grape of Catalonia and southern France, with pear and fennel.`,
  ],
  'gruner-veltliner': () => [
    'Grüner Veltliner',
    t`GROO-ner FELT-lee-ner`,
    t`Austria's signature grape, crisp, with green apple and a pinch of white pepper.`,
  ],
  lambrusco: () => [
    'Lambrusco',
    t`lahm-BROO-skoh`,
    t`A family of Emilia-Romagna grapes, usually made frothy and full of berries.`,
  ],
  macabeo: () => [
    'Macabeo',
    t`mah-kah-BEH-oh`,
    t`A mild, gently floral Spanish grape, central to Cava and white Rioja.`,
  ],
  malbec: () => [
    'Malbec',
    t`MAHL-bek`,
    t`Argentina's signature grape, usually plush and dark, with plum, violet and cocoa.`,
  ],
  marsanne: () => [
    'Marsanne',
    t`mar-SAHN`,
    t`The main grape of white Hermitage, broad and mellow, with beeswax and marzipan.`,
  ],
  'melon-de-bourgogne': () => [
    'Melon de Bourgogne',
    t`muh-LOHN duh boor-GUN-yuh`,
    t`The Muscadet grape, lean and briny, and a classic with oysters.`,
  ],
  mencia: () => [
    'Mencía',
    t`men-THEE-ah`,
    t`From Bierzo in northwest Spain, fragrant with pomegranate, flowers and slate.`,
  ],
  merlot: () => [
    'Merlot',
    t`mer-LOH`,
    t`Bordeaux's most planted grape, usually round and velvety, with plum and black cherry.`,
  ],
  montepulciano: () => [
    'Montepulciano',
    t`mohn-teh-pool-CHAH-noh`,
    t`Abruzzo's hearty grape, with dark cherry, oregano and easygoing tannins.`,
  ],
  mourvedre: () => [
    'Mourvèdre',
    t`moor-VED-ruh`,
    t`The grape of Bandol, usually dense and meaty, with blackberry and leather.`,
  ],
  muscat: () => [
    'Muscat',
    t`MUSS-kat`,
    t`Smells of fresh grapes and orange blossom, and is often made sweet.`,
  ],
  nebbiolo: () => [
    'Nebbiolo',
    t`neb-BYOH-loh`,
    t`The Barolo grape, pale but powerfully tannic, with cherry, roses and tar.`,
  ],
  'nerello-mascalese': () => [
    'Nerello Mascalese',
    t`neh-REL-loh mah-skah-LEH-zeh`,
    t`Grown on Mount Etna, fine-boned, with wild strawberry and volcanic smoke.`,
  ],
  'nero-d-avola': () => [
    "Nero d'Avola",
    t`NEH-roh DAH-voh-lah`,
    t`Sicily's best-known dark grape, with sun-ripened black cherry and licorice.`,
  ],
  'petit-verdot': () => [
    'Petit Verdot',
    t`puh-TEE vair-DOH`,
    t`A late ripener that adds color, grip and violets to Bordeaux blends.`,
  ],
  'petite-sirah': () => [
    'Petite Sirah',
    t`puh-TEET sih-RAH`,
    t`A California specialty, usually inky and huge, with blueberry and chewy tannins.`,
  ],
  picpoul: () => [
    'Picpoul',
    t`PEEK-pool`,
    t`A zesty, lemony grape from the Languedoc coast, nicknamed the lip stinger.`,
  ],
  'pinot-blanc': () => [
    'Pinot Blanc',
    t`PEE-noh BLAHNK`,
    t`Alsace's gentle all-rounder, soft and understated, with apple and blossom.`,
  ],
  'pinot-gris': () => [
    'Pinot Gris',
    t`PEE-noh GREE`,
    t`A pink-skinned grape, light and crisp in Italy, richer and spicier in Alsace.`,
  ],
  'pinot-noir': () => [
    'Pinot Noir',
    t`PEE-noh NWAR`,
    t`Burgundy's thin-skinned star, usually silky, with cherry, raspberry and forest floor.`,
  ],
  pinotage: () => [
    'Pinotage',
    t`pee-noh-TAHZH`,
    t`Bred in South Africa, with bold bramble fruit and often a coffee note.`,
  ],
  riesling: () => [
    'Riesling',
    t`REEZ-ling`,
    t`Germany's great grape, with lime and peach, anywhere from bone dry to sweet.`,
  ],
  roussanne: () => [
    'Roussanne',
    t`roo-SAHN`,
    t`A russet-skinned Rhône grape, rich yet fresh, with pear and herbal tea.`,
  ],
  sangiovese: () => [
    'Sangiovese',
    t`san-joh-VAY-zeh`,
    t`Tuscany's main grape, savory and tangy, with red cherry and dried herbs.`,
  ],
  'sauvignon-blanc': () => [
    'Sauvignon Blanc',
    t`soh-vee-NYOHN BLAHNK`,
    t`Zesty and aromatic, with grapefruit, gooseberry and fresh-cut grass.`,
  ],
  semillon: () => [
    'Sémillon',
    t`say-mee-YOHN`,
    t`The main grape of Sauternes, with a smooth texture, lemon and fig.`,
  ],
  syrah: () => [
    'Syrah',
    t`sih-RAH`,
    t`The northern Rhône's dark grape, with blackberry, black pepper, olive and smoked meat.`,
  ],
  tempranillo: () => [
    'Tempranillo',
    t`tem-prah-NEE-yoh`,
    t`Rioja's main grape, with cherry and leather, and often vanilla from oak.`,
  ],
  torrontes: () => [
    'Torrontés',
    t`toh-rohn-TESS`,
    t`An Argentine native that smells of jasmine and geranium but usually finishes dry.`,
  ],
  'touriga-nacional': () => [
    'Touriga Nacional',
    t`too-REE-gah nah-syoo-NAHL`,
    t`Portugal's prized Port grape, concentrated, with black fruit and bergamot.`,
  ],
  trebbiano: () => [
    'Trebbiano',
    t`treb-BYAH-noh`,
    t`A name shared by several widely planted Italian grapes, usually mild and refreshing.`,
  ],
  verdejo: () => [
    'Verdejo',
    t`vair-DEH-hoh`,
    t`The grape of Rueda in Spain, with lime, fennel and a bitter twist.`,
  ],
  verdicchio: () => [
    'Verdicchio',
    t`vair-DEEK-kyoh`,
    t`From Italy's Marche, near the Adriatic, with lemon peel and bitter almond.`,
  ],
  vermentino: () => [
    'Vermentino',
    t`vair-men-TEE-noh`,
    t`A seaside grape of Sardinia and Liguria, with citrus and Mediterranean herbs.`,
  ],
  viognier: () => [
    'Viognier',
    t`vee-oh-NYAY`,
    t`Lush and heady with apricot and honeysuckle, and famous in Condrieu.`,
  ],
  zinfandel: () => [
    'Zinfandel',
    t`ZIN-fan-del`,
    t`California's old-vine classic, usually ripe and jammy, with brambly fruit and spice.`,
  ],
};
