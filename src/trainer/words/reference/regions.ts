/* eslint-disable lingui/no-unlocalized-strings -- Names and respellings are not translated. */
import { t } from '@lingui/core/macro';
import type { Region } from '../../../domain/reference/regions.ts';
import type { Wording } from './wording.ts';

export const REGION_NOTES: Record<Region, Wording> = {
  abruzzo: [
    'Abruzzo',
    'ah-BROOT-soh',
    () => t`Mountains and Adriatic coast east of Rome, home of the Montepulciano grape.`,
  ],
  alsace: [
    'Alsace',
    'al-ZASS',
    () => t`A sunny French strip along the German border, known for aromatic whites.`,
  ],
  amarone: [
    'Amarone',
    'ah-mah-ROH-neh',
    () => t`Made near Verona from partly dried grapes, so it's rich, raisiny and strong.`,
  ],
  barbaresco: [
    'Barbaresco',
    'bar-bah-RESS-koh',
    () => t`Nebbiolo from hills northeast of Alba, often gentler than its famous neighbor.`,
  ],
  barolo: [
    'Barolo',
    'bah-ROH-loh',
    () => t`Piedmont's “king of wines”: firm Nebbiolo, aged over three years before release.`,
  ],
  barossa: [
    'Barossa',
    'buh-ROSS-uh',
    () => t`A warm part of South Australia, famous for powerful old-vine Shiraz.`,
  ],
  beaujolais: [
    'Beaujolais',
    'boh-zhoh-LAY',
    () => t`Granite hills north of Lyon, known for bright, juicy Gamay.`,
  ],
  bolgheri: [
    'Bolgheri',
    'BOHL-geh-ree',
    () => t`The stretch of Tuscan coast where Cabernet and Merlot make Super Tuscans.`,
  ],
  bordeaux: [
    'Bordeaux',
    'bor-DOH',
    () => t`Southwest France's château country, known for blending Merlot and Cabernet.`,
  ],
  brunello: [
    'Brunello di Montalcino',
    'broo-NEL-loh dee mohn-tahl-CHEE-noh',
    () => t`Tuscany's powerful, long-lived pure Sangiovese, held over four years before release.`,
  ],
  burgundy: [
    'Burgundy',
    '',
    () => t`Eastern France's patchwork of small vineyards, the home of Pinot Noir and Chardonnay.`,
  ],
  california: ['California', '', () => t`The sunny state that makes most of America's wine.`],
  cava: [
    'Cava',
    'KAH-vah',
    () => t`Spain's bottle-fermented sparkling wine, made mostly near Barcelona.`,
  ],
  chablis: [
    'Chablis',
    'shah-BLEE',
    () => t`Burgundy's cool northern outpost, where Chardonnay turns out steely and chalky.`,
  ],
  champagne: [
    'Champagne',
    'sham-PAYN',
    () => t`Chalky country east of Paris, whose toasty wines get their bubbles in bottle.`,
  ],
  'chateauneuf-du-pape': [
    'Châteauneuf-du-Pape',
    'shah-toh-NUF doo PAHP',
    () => t`Stony vineyards near Avignon, named for the popes' castle, known for Grenache blends.`,
  ],
  chianti: [
    'Chianti',
    'kee-AHN-tee',
    () => t`Sangiovese country in the hills around Florence and Siena, made for the table.`,
  ],
  chinon: [
    'Chinon',
    'shee-NOHN',
    () => t`A Loire fortress town known for fresh, leafy Cabernet Franc.`,
  ],
  douro: [
    'Douro',
    'DOH-roo',
    () => t`Portugal's steep, terraced river valley, home of Port and of bold dry wines.`,
  ],
  etna: [
    'Etna',
    'ET-nah',
    () => t`Vineyards high on an active Sicilian volcano, giving taut, mineral wines.`,
  ],
  gavi: [
    'Gavi',
    'GAH-vee',
    () => t`A town in southeast Piedmont known for crisp, delicate Cortese.`,
  ],
  gigondas: [
    'Gigondas',
    'zhee-gohn-DAHSS',
    () => t`A southern Rhône village under jagged limestone peaks, known for sturdy Grenache.`,
  ],
  loire: [
    'Loire Valley',
    'LWAR',
    () => t`Vineyards along France's longest river, known for fresh, lively wines.`,
  ],
  margaux: [
    'Margaux',
    'mar-GOH',
    () => t`The Left Bank Bordeaux village known for the most perfumed, silky Cabernet blends.`,
  ],
  marlborough: [
    'Marlborough',
    'MARL-bruh',
    () => t`The top of New Zealand's South Island, famous for vivid Sauvignon Blanc.`,
  ],
  mendoza: [
    'Mendoza',
    'men-DOH-sah',
    () => t`Argentina's high desert at the foot of the Andes, famous for Malbec.`,
  ],
  meursault: [
    'Meursault',
    'mur-SOH',
    () => t`A Burgundy village famous for rich, nutty, buttery Chardonnay.`,
  ],
  montalcino: [
    'Montalcino',
    'mohn-tahl-CHEE-noh',
    () => t`A hill town south of Siena, whose Rosso is Brunello's fresher, younger sibling.`,
  ],
  mosel: [
    'Mosel',
    'MOH-zul',
    () => t`Steep slate slopes on a winding German river, famous for delicate Riesling.`,
  ],
  muscadet: [
    'Muscadet',
    'moos-kah-DAY',
    () => t`From where the Loire meets the Atlantic: light, dry and made for shellfish.`,
  ],
  'napa-valley': [
    'Napa Valley',
    '',
    () => t`California's most famous wine country, known above all for rich Cabernet Sauvignon.`,
  ],
  oregon: [
    'Oregon',
    '',
    () => t`The state just north of California, where small wineries specialize in Pinot Noir.`,
  ],
  'paso-robles': [
    'Paso Robles',
    'PASS-oh ROH-buhlz',
    () => t`Hot days and cool nights on California's Central Coast give ripe, bold wines.`,
  ],
  pauillac: [
    'Pauillac',
    'poy-YAK',
    () => t`Home of Lafite, Latour and Mouton, and of Bordeaux's most powerful Cabernet blends.`,
  ],
  piedmont: [
    'Piedmont',
    'PEED-mont',
    () => t`Northwest Italy's foggy hills, home of Nebbiolo, Barbera and white truffles.`,
  ],
  pomerol: [
    'Pomerol',
    'pom-uh-ROL',
    () => t`A tiny Right Bank Bordeaux district where clay soils give plush Merlot.`,
  ],
  pommard: [
    'Pommard',
    'poh-MAR',
    () => t`A village just south of Beaune, known for sturdy, structured Pinot Noir.`,
  ],
  'pouilly-fuisse': [
    'Pouilly-Fuissé',
    'poo-YEE fwee-SAY',
    () => t`Ripe, rounded Chardonnay from the Mâconnais, in the south of Burgundy.`,
  ],
  'pouilly-fume': [
    'Pouilly-Fumé',
    'poo-YEE foo-MAY',
    () => t`Sauvignon Blanc from the Loire's east bank, known for a smoky, gunflint note.`,
  ],
  priorat: [
    'Priorat',
    'pree-oh-RAHT',
    () => t`Rugged slate terraces in Catalonia, known for intense Garnacha and Cariñena.`,
  ],
  prosecco: [
    'Prosecco',
    'proh-SEK-koh',
    () => t`Northeast Italy's fruity, easygoing sparkler, which usually gets its bubbles in tanks.`,
  ],
  provence: [
    'Provence',
    'proh-VAHNSS',
    () => t`France's Mediterranean southeast, famous for pale, dry rosé.`,
  ],
  rhone: [
    'Rhône Valley',
    'ROHN',
    () => t`French river country with Syrah in the north and Grenache in the south.`,
  ],
  'rias-baixas': [
    'Rías Baixas',
    'REE-ahs BYE-shahs',
    () => t`Spain's green, rainy Atlantic corner, the home of Albariño.`,
  ],
  'ribera-del-duero': [
    'Ribera del Duero',
    'ree-BEH-rah del DWEH-roh',
    () => t`A high plateau north of Madrid, known for dark, muscular Tempranillo.`,
  ],
  rioja: [
    'Rioja',
    'ree-OH-hah',
    () => t`Spain's best-known wine region, famous for mellow Tempranillo aged long in oak.`,
  ],
  'russian-river-valley': [
    'Russian River Valley',
    '',
    () => t`A foggy part of Sonoma known for generous Pinot Noir and Chardonnay.`,
  ],
  'saint-emilion': [
    'Saint-Émilion',
    'san tay-mee-LYOHN',
    () => t`A medieval Bordeaux town on limestone, blending Merlot with Cabernet Franc.`,
  ],
  sancerre: [
    'Sancerre',
    'sahn-SAIR',
    () => t`A Loire hilltop town best known for crisp, citrusy Sauvignon Blanc.`,
  ],
  'santa-barbara': [
    'Santa Barbara',
    '',
    () => t`Southern California valleys that run east to west, drawing in cool ocean air.`,
  ],
  sauternes: [
    'Sauternes',
    'soh-TAIRN',
    () => t`Bordeaux's golden dessert wine, from grapes concentrated by noble rot.`,
  ],
  sicily: [
    'Sicily',
    '',
    () =>
      t`The Mediterranean's largest island, with sunny wines from native grapes like Nero d'Avola.`,
  ],
  soave: [
    'Soave',
    'SWAH-veh',
    () => t`Hills east of Verona, known for gentle, almond-scented Garganega.`,
  ],
  sonoma: [
    'Sonoma',
    'suh-NOH-mah',
    () => t`A varied California county, running from the chilly Pacific to warm inland valleys.`,
  ],
  tuscany: [
    'Tuscany',
    '',
    () => t`Central Italy's land of cypress and olive trees, where Sangiovese leads.`,
  ],
  'valle-de-guadalupe': [
    'Valle de Guadalupe',
    'VAH-yeh deh gwah-dah-LOO-peh',
    () => t`Mexico's best-known wine country, in dry Baja California near Ensenada.`,
  ],
  valpolicella: [
    'Valpolicella',
    'vahl-poh-lee-CHEL-lah',
    () => t`Hills north of Verona, known for cherry-scented blends led by Corvina.`,
  ],
  veneto: [
    'Veneto',
    'VEH-neh-toh',
    () => t`The Italian region around Venice, home of Prosecco, Soave and Amarone.`,
  ],
  'vino-nobile': [
    'Vino Nobile di Montepulciano',
    'VEE-noh NOH-bee-leh dee mohn-teh-pool-CHAH-noh',
    () =>
      t`Polished Sangiovese from southeast Tuscany, where the grape is called Prugnolo Gentile.`,
  ],
  vouvray: [
    'Vouvray',
    'voo-VRAY',
    () => t`Chenin Blanc from near Tours, which may be dry, sweet or sparkling.`,
  ],
  washington: [
    'Washington',
    '',
    () => t`A Northwest state whose vines mostly grow in desert east of the Cascades.`,
  ],
  'willamette-valley': [
    'Willamette Valley',
    'wil-LAM-it',
    () => t`Oregon's cool, green wine country, famous for graceful Pinot Noir.`,
  ],
};
