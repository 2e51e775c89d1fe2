import { fold } from '../menu/fold.ts';
import { otherNamesOf } from '../training/wine-names.ts';
import { finderOf } from './terms.ts';

/** These ids are in stored keys, so none may be renamed. */
export const GRAPES = [
  'aglianico',
  'albarino',
  'aligote',
  'arneis',
  'assyrtiko',
  'barbera',
  'blaufrankisch',
  'cabernet-franc',
  'cabernet-sauvignon',
  'carignan',
  'carmenere',
  'chardonnay',
  'chenin-blanc',
  'cinsault',
  'cortese',
  'corvina',
  'dolcetto',
  'falanghina',
  'fiano',
  'furmint',
  'gamay',
  'garganega',
  'gewurztraminer',
  'glera',
  'godello',
  'grenache',
  'grenache-blanc',
  'gruner-veltliner',
  'lambrusco',
  'macabeo',
  'malbec',
  'marsanne',
  'melon-de-bourgogne',
  'mencia',
  'merlot',
  'montepulciano',
  'mourvedre',
  'muscat',
  'nebbiolo',
  'nerello-mascalese',
  'nero-d-avola',
  'petit-verdot',
  'petite-sirah',
  'picpoul',
  'pinot-blanc',
  'pinot-gris',
  'pinot-noir',
  'pinotage',
  'riesling',
  'roussanne',
  'sangiovese',
  'sauvignon-blanc',
  'semillon',
  'syrah',
  'tempranillo',
  'torrontes',
  'touriga-nacional',
  'trebbiano',
  'verdejo',
  'verdicchio',
  'vermentino',
  'viognier',
  'zinfandel',
] as const;

export type Grape = (typeof GRAPES)[number];

const SYNONYMS = GRAPES.flatMap((grape) =>
  // Grenache Blanc would otherwise take the names of Grenache.
  grape === 'grenache-blanc' ? [] : otherNamesOf(grape).map((name) => [name, grape] as const),
);

const find = finderOf<Grape>(GRAPES, {
  ...Object.fromEntries(SYNONYMS),
  cabernet: 'cabernet-sauvignon',
  'cab franc': 'cabernet-franc',
  chenin: 'chenin-blanc',
  'garnacha blanca': 'grenache-blanc',
  gruner: 'gruner-veltliner',
  'petite syrah': 'petite-sirah',
  'di montepulciano': null,
  'garnacha tintorera': null,
  'giuseppe cortese': null,
  'grenache gris': null,
  'tempranillo blanco': null,
});

/** Folded, and without the maker, who may be called Barbera or Marchesi di Barolo. */
export function withoutProducer({
  name,
  producer = '',
}: {
  name: string;
  producer?: string;
}): string {
  return ` ${fold(name)} `.replace(` ${fold(producer)} `, ' ').trim();
}

export function grapesIn(wine: { name: string; grapes: string; producer?: string }): Grape[] {
  const listed = find(wine.grapes);
  if (listed.length > 0) return listed;
  return find(withoutProducer(wine).replace(/\b(?:chateau|domaine|cantine) \w+/, ''));
}
