/* eslint-disable lingui/no-unlocalized-strings -- A name stays as menus and labels spell it. */
import { t } from '@lingui/core/macro';
import type { Region } from '../../../domain/reference/regions.ts';
import type { Wording } from './wording.ts';

export const REGION_NOTES: Record<Region, Wording> = {
  abruzzo: () => [
    t`Abruzzo`,
    t`ah-BROOT-soh`,
    t`Mountains and Adriatic coast east of Rome, home of the Montepulciano grape.`,
  ],
  alsace: () => [
    t`Alsace`,
    t`al-ZASS`,
    t`A sunny French strip along the German border, known for aromatic whites.`,
  ],
  amarone: () => [
    'Amarone',
    t`ah-mah-ROH-neh`,
    t`Made near Verona from partly dried grapes, so it's rich, raisiny and strong.`,
  ],
  barbaresco: () => [
    'Barbaresco',
    t`bar-bah-RESS-koh`,
    t`Nebbiolo from hills northeast of Alba, often gentler than its famous neighbor.`,
  ],
  barolo: () => [
    'Barolo',
    t`bah-ROH-loh`,
    t`Piedmont's “king of wines”: firm Nebbiolo, aged over three years before release.`,
  ],
  barossa: () => [
    'Barossa',
    t`buh-ROSS-uh`,
    t`A warm part of South Australia, famous for powerful old-vine Shiraz.`,
  ],
  beaujolais: () => [
    'Beaujolais',
    t`boh-zhoh-LAY`,
    t`Granite hills north of Lyon, known for bright, juicy Gamay.`,
  ],
  bolgheri: () => [
    'Bolgheri',
    t`BOHL-geh-ree`,
    t`The stretch of Tuscan coast where Cabernet and Merlot make Super Tuscans.`,
  ],
  bordeaux: () => [
    t`Bordeaux`,
    t`bor-DOH`,
    t`Southwest France's château country, known for blending Merlot and Cabernet.`,
  ],
  brunello: () => [
    'Brunello di Montalcino',
    t`broo-NEL-loh dee mohn-tahl-CHEE-noh`,
    t`Tuscany's powerful, long-lived pure Sangiovese, held over four years before release.`,
  ],
  burgundy: () => [
    'Burgundy',
    '',
    t`Eastern France's patchwork of small vineyards, the home of Pinot Noir and Chardonnay.`,
  ],
  california: () => ['California', '', t`The sunny state that makes most of America's wine.`],
  cava: () => [
    'Cava',
    t`KAH-vah`,
    t`Spain's bottle-fermented sparkling wine, made mostly near Barcelona.`,
  ],
  chablis: () => [
    'Chablis',
    t`shah-BLEE`,
    t`Burgundy's cool northern outpost, where Chardonnay turns out steely and chalky.`,
  ],
  champagne: () => [
    'Champagne',
    t`sham-PAYN`,
    t`Chalky country east of Paris, whose toasty wines get their bubbles in bottle.`,
  ],
  'chateauneuf-du-pape': () => [
    'Châteauneuf-du-Pape',
    t`shah-toh-NUF doo PAHP`,
    t`Stony vineyards near Avignon, named for the popes' castle, known for Grenache blends.`,
  ],
  chianti: () => [
    'Chianti',
    t`kee-AHN-tee`,
    t`Sangiovese country in the hills around Florence and Siena, made for the table.`,
  ],
  chinon: () => [
    'Chinon',
    t`shee-NOHN`,
    t`A Loire fortress town known for fresh, leafy Cabernet Franc.`,
  ],
  douro: () => [
    'Douro',
    t`DOH-roo`,
    t`Portugal's steep, terraced river valley, home of Port and of bold dry wines.`,
  ],
  etna: () => [
    'Etna',
    t`ET-nah`,
    t`Vineyards high on an active Sicilian volcano, giving taut, mineral wines.`,
  ],
  gavi: () => [
    'Gavi',
    t`GAH-vee`,
    t`A town in southeast Piedmont known for crisp, delicate Cortese.`,
  ],
  gigondas: () => [
    'Gigondas',
    t`zhee-gohn-DAHSS`,
    t`A southern Rhône village under jagged limestone peaks, known for sturdy Grenache.`,
  ],
  loire: () => [
    t`Loire`,
    t`LWAR`,
    t`Vineyards along France's longest river, known for fresh, lively wines.`,
  ],
  margaux: () => [
    'Margaux',
    t`mar-GOH`,
    t`The Left Bank Bordeaux village known for the most perfumed, silky Cabernet blends.`,
  ],
  marlborough: () => [
    'Marlborough',
    t`MARL-bruh`,
    t`The top of New Zealand's South Island, famous for vivid Sauvignon Blanc.`,
  ],
  mendoza: () => [
    'Mendoza',
    t`men-DOH-sah`,
    t`Argentina's high desert at the foot of the Andes, famous for Malbec.`,
  ],
  meursault: () => [
    'Meursault',
    t`mur-SOH`,
    t`A Burgundy village famous for rich, nutty, buttery Chardonnay.`,
  ],
  montalcino: () => [
    'Montalcino',
    t`mohn-tahl-CHEE-noh`,
    t`A hill town south of Siena, whose Rosso is Brunello's fresher, younger sibling.`,
  ],
  mosel: () => [
    'Mosel',
    t`MOH-zul`,
    t`Steep slate slopes on a winding German river, famous for delicate Riesling.`,
  ],
  muscadet: () => [
    'Muscadet',
    t`moos-kah-DAY`,
    t`From where the Loire meets the Atlantic: light, dry and made for shellfish.`,
  ],
  'napa-valley': () => [
    'Napa Valley',
    '',
    t`California's most famous wine country, known above all for rich Cabernet Sauvignon.`,
  ],
  oregon: () => [
    'Oregon',
    '',
    t`The state just north of California, where small wineries specialize in Pinot Noir.`,
  ],
  'paso-robles': () => [
    'Paso Robles',
    t`PASS-oh ROH-buhlz`,
    t`Hot days and cool nights on California's Central Coast give ripe, bold wines.`,
  ],
  pauillac: () => [
    'Pauillac',
    t`poy-YAK`,
    t`Home of Lafite, Latour and Mouton, and of Bordeaux's most powerful Cabernet blends.`,
  ],
  piedmont: () => [
    t`Piedmont`,
    t`PEED-mont`,
    t`Northwest Italy's foggy hills, home of Nebbiolo, Barbera and white truffles.`,
  ],
  pomerol: () => [
    'Pomerol',
    t`pom-uh-ROL`,
    t`A tiny Right Bank Bordeaux district where clay soils give plush Merlot.`,
  ],
  pommard: () => [
    'Pommard',
    t`poh-MAR`,
    t`A village just south of Beaune, known for sturdy, structured Pinot Noir.`,
  ],
  'pouilly-fuisse': () => [
    'Pouilly-Fuissé',
    t`poo-YEE fwee-SAY`,
    t`Ripe, rounded Chardonnay from the Mâconnais, in the south of Burgundy.`,
  ],
  'pouilly-fume': () => [
    'Pouilly-Fumé',
    t`poo-YEE foo-MAY`,
    t`Sauvignon Blanc from the Loire's east bank, known for a smoky, gunflint note.`,
  ],
  priorat: () => [
    'Priorat',
    t`pree-oh-RAHT`,
    t`Rugged slate terraces in Catalonia, known for intense Garnacha and Cariñena.`,
  ],
  prosecco: () => [
    'Prosecco',
    t`proh-SEK-koh`,
    t`Northeast Italy's fruity, easygoing sparkler, which usually gets its bubbles in tanks.`,
  ],
  provence: () => [
    t`Provence`,
    t`proh-VAHNSS`,
    t`France's Mediterranean southeast, famous for pale, dry rosé.`,
  ],
  rhone: () => [
    t`Rhône`,
    t`ROHN`,
    t`French river country with Syrah in the north and Grenache in the south.`,
  ],
  'rias-baixas': () => [
    'Rías Baixas',
    t`REE-ahs BYE-shahs`,
    t`Spain's green, rainy Atlantic corner, the home of Albariño.`,
  ],
  'ribera-del-duero': () => [
    'Ribera del Duero',
    t`ree-BEH-rah del DWEH-roh`,
    t`A high plateau north of Madrid, known for dark, muscular Tempranillo.`,
  ],
  rioja: () => [
    'Rioja',
    t`ree-OH-hah`,
    t`Spain's best-known wine region, famous for mellow Tempranillo aged long in oak.`,
  ],
  'russian-river-valley': () => [
    'Russian River Valley',
    '',
    t`A foggy part of Sonoma known for generous Pinot Noir and Chardonnay.`,
  ],
  'saint-emilion': () => [
    'Saint-Émilion',
    t`san tay-mee-LYOHN`,
    t`A medieval Bordeaux town on limestone, blending Merlot with Cabernet Franc.`,
  ],
  sancerre: () => [
    'Sancerre',
    t`sahn-SAIR`,
    t`A Loire hilltop town best known for crisp, citrusy Sauvignon Blanc.`,
  ],
  'santa-barbara': () => [
    'Santa Barbara',
    '',
    t`Southern California valleys that run east to west, drawing in cool ocean air.`,
  ],
  sauternes: () => [
    'Sauternes',
    t`soh-TAIRN`,
    t`Bordeaux's golden dessert wine, from grapes concentrated by noble rot.`,
  ],
  sicily: () => [
    'Sicily',
    '',
    t`The Mediterranean's largest island, with sunny wines from native grapes like Nero d'Avola.`,
  ],
  soave: () => [
    'Soave',
    t`SWAH-veh`,
    t`Hills east of Verona, known for gentle, almond-scented Garganega.`,
  ],
  sonoma: () => [
    'Sonoma',
    t`suh-NOH-mah`,
    t`A varied California county, running from the chilly Pacific to warm inland valleys.`,
  ],
  tuscany: () => [
    'Tuscany',
    '',
    t`Central Italy's land of cypress and olive trees, where Sangiovese leads.`,
  ],
  'valle-de-guadalupe': () => [
    'Valle de Guadalupe',
    t`VAH-yeh deh gwah-dah-LOO-peh`,
    t`Mexico's best-known wine country, in dry Baja California near Ensenada.`,
  ],
  valpolicella: () => [
    'Valpolicella',
    t`vahl-poh-lee-CHEL-lah`,
    t`Hills north of Verona, known for cherry-scented blends led by Corvina.`,
  ],
  veneto: () => [
    'Veneto',
    t`VEH-neh-toh`,
    t`The Italian region around Venice, home of Prosecco, Soave and Amarone.`,
  ],
  'vino-nobile': () => [
    'Vino Nobile di Montepulciano',
    t`VEE-noh NOH-bee-leh dee mohn-teh-pool-CHAH-noh`,
    t`Polished Sangiovese from southeast Tuscany, where the grape is called Prugnolo Gentile.`,
  ],
  vouvray: () => [
    'Vouvray',
    t`voo-VRAY`,
    t`Chenin Blanc from near Tours, which may be dry, sweet or sparkling.`,
  ],
  washington: () => [
    'Washington',
    '',
    t`A Northwest state whose vines mostly grow in desert east of the Cascades.`,
  ],
  'willamette-valley': () => [
    'Willamette',
    t`wil-LAM-it`,
    t`Oregon's cool, green wine country, famous for graceful Pinot Noir.`,
  ],
};
