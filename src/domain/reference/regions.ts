import { withoutProducer, type Grape } from './grapes.ts';
import { finderOf } from './terms.ts';

const APPELLATIONS = [
  'amarone',
  'barbaresco',
  'barolo',
  'bolgheri',
  'brunello',
  'chablis',
  'chateauneuf-du-pape',
  'chianti',
  'chinon',
  'etna',
  'gavi',
  'gigondas',
  'margaux',
  'meursault',
  'muscadet',
  'pauillac',
  'pomerol',
  'pommard',
  'pouilly-fuisse',
  'pouilly-fume',
  'prosecco',
  'russian-river-valley',
  'saint-emilion',
  'sancerre',
  'sauternes',
  'soave',
  'vino-nobile',
  'vouvray',
] as const;

const DISTRICTS = [
  'beaujolais',
  'montalcino',
  'napa-valley',
  'sonoma',
  'paso-robles',
  'santa-barbara',
  'valpolicella',
  'willamette-valley',
] as const;

const WIDE_REGIONS = [
  'abruzzo',
  'alsace',
  'barossa',
  'bordeaux',
  'burgundy',
  'california',
  'cava',
  'champagne',
  'douro',
  'loire',
  'marlborough',
  'mendoza',
  'mosel',
  'oregon',
  'piedmont',
  'priorat',
  'provence',
  'rhone',
  'rias-baixas',
  'ribera-del-duero',
  'rioja',
  'sicily',
  'tuscany',
  'valle-de-guadalupe',
  'veneto',
  'washington',
] as const;

/** The most specific come first. */
export const REGIONS = [...APPELLATIONS, ...DISTRICTS, ...WIDE_REGIONS];

export type Region = (typeof REGIONS)[number];

const OTHER_NAMES: Partial<Record<Region, string>> = {
  alsace: 'alsacia',
  beaujolais: 'morgon|fleurie|brouilly|moulin a vent|julienas',
  bordeaux: 'burdeos|medoc|pessac|estephe|lalande de pomerol|montagne saint emilion',
  burgundy: 'bourgogne|borgona|beaune|nuits|montrachet|gevrey|volnay|macon',
  'chateauneuf-du-pape': 'chateauneuf',
  'napa-valley': 'napa',
  piedmont: 'piemonte|langhe|d alba|d asti',
  rhone: 'rodano|crozes|cote rotie|condrieu',
  'russian-river-valley': 'russian river',
  'saint-emilion': 'st emilion',
  sicily: 'sicilia|siciliane',
  sonoma: 'alexander valley|dry creek valley',
  tuscany: 'toscana',
  washington: 'yakima',
  'willamette-valley': 'willamette|dundee hills',
};

/** Producers, a grape and other places, whose names hold a region's. */
const LOOKALIKES = [
  'baja california',
  'marchesi di barolo',
  'melon de bourgogne',
  'produttori del barbaresco',
  'rioja argentina',
  'vega sicilia',
];

const find = finderOf<Region>(REGIONS, {
  ...Object.fromEntries(
    REGIONS.flatMap(
      (region) => OTHER_NAMES[region]?.split('|').map((name) => [name, region] as const) ?? [],
    ),
  ),
  ...Object.fromEntries(LOOKALIKES.map((name) => [name, null])),
});

/** A "Bordeaux blend" comes from anywhere, and "Cava" before a name is Spanish for a cellar. */
const NOT_A_PLACE =
  /\b(?:(?:bordeaux|rhone|champagne) blend|\w+ (?:style|method)|cava (?!brut|ros|reserva|gran|extra|semi|do\b)[a-z]+)\b/g;

export function regionOf(wine: {
  name: string;
  region: string;
  producer?: string;
}): Region | undefined {
  const inName = find(withoutProducer(wine).replace(NOT_A_PLACE, ''));
  const named = [...find(wine.region), ...inName];
  const among = (regions: readonly Region[]) => named.find((region) => regions.includes(region));
  return among(APPELLATIONS) ?? among(DISTRICTS) ?? named[0];
}

const USUAL_GRAPES: Partial<Record<Region, Grape>> = {
  amarone: 'corvina',
  barbaresco: 'nebbiolo',
  barolo: 'nebbiolo',
  beaujolais: 'gamay',
  brunello: 'sangiovese',
  chablis: 'chardonnay',
  chianti: 'sangiovese',
  chinon: 'cabernet-franc',
  gavi: 'cortese',
  meursault: 'chardonnay',
  montalcino: 'sangiovese',
  muscadet: 'melon-de-bourgogne',
  pommard: 'pinot-noir',
  'pouilly-fuisse': 'chardonnay',
  'pouilly-fume': 'sauvignon-blanc',
  prosecco: 'glera',
  'rias-baixas': 'albarino',
  'ribera-del-duero': 'tempranillo',
  sancerre: 'sauvignon-blanc',
  soave: 'garganega',
  valpolicella: 'corvina',
  'vino-nobile': 'sangiovese',
  vouvray: 'chenin-blanc',
};

/** True of the appellation's usual colour only. `styleOf` knows a red Sancerre from a white one. */
export const usualGrapeOf = (region: Region): Grape | undefined => USUAL_GRAPES[region];
