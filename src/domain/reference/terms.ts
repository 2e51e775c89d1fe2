import { fold } from '../menu/fold.ts';

/** These ids are in stored keys, so none may be renamed. */
export const TERMS = [
  'agnolotti',
  'agrodolce',
  'aioli',
  'amaro',
  'angostura',
  'aperol',
  'bearnaise',
  'bechamel',
  'beurre-blanc',
  'bolognese',
  'bordelaise',
  'branzino',
  'bucatini',
  'burrata',
  'cacio-e-pepe',
  'campari',
  'carpaccio',
  'castelvetrano',
  'ceviche',
  'chartreuse',
  'chimichurri',
  'cointreau',
  'confit',
  'cotija',
  'creme-brulee',
  'creme-fraiche',
  'crudo',
  'curacao',
  'dukkah',
  'falernum',
  'foie-gras',
  'furikake',
  'gnocchi',
  'gochujang',
  'gremolata',
  'gruyere',
  'guanciale',
  'halloumi',
  'hamachi',
  'harissa',
  'hollandaise',
  'jus',
  'labneh',
  'maitake',
  'manchego',
  'mascarpone',
  'mezcal',
  'mignonette',
  'miso',
  'mole',
  'mostarda',
  'nduja',
  'orecchiette',
  'orgeat',
  'pancetta',
  'panna-cotta',
  'pappardelle',
  'pecorino',
  'pesto',
  'polenta',
  'ponzu',
  'prosciutto',
  'remoulade',
  'risotto',
  'romesco',
  'salsa-verde',
  'shishito',
  'sous-vide',
  'tahini',
  'tapenade',
  'tartare',
  'tzatziki',
  'vermouth',
  'wagyu',
  'yuzu',
  'zaatar',
] as const;

export type Term = (typeof TERMS)[number];

/**
 * Finds ids in a text, once each and in order. An id spells itself. A longer spelling wins, so one
 * that is given as null hides a name inside it.
 */
export function finderOf<Id extends string>(
  ids: readonly Id[],
  otherSpellings: Record<string, Id | null>,
  ending = '',
): (text: string) => Id[] {
  const spellings = [
    ...ids.map((id) => [id.replaceAll('-', ' '), id] as const),
    ...Object.entries(otherSpellings),
  ].sort(([a], [b]) => b.length - a.length);
  const idOf = new Map(spellings);
  const pattern = new RegExp(`\\b(${[...idOf.keys()].join('|')})${ending}\\b`, 'g');
  return (text) => [
    ...new Set([...fold(text).matchAll(pattern)].flatMap(([, name = '']) => idOf.get(name) ?? [])),
  ];
}

const find = finderOf(
  TERMS,
  {
    mescal: 'mezcal',
    'prosciutto crudo': 'prosciutto',
    'za atar': 'zaatar',
    'campari tomato': null,
    'sauce tartare': null,
    'tartare sauce': null,
  },
  '(?:e?s)?',
);

export function termsIn(item: { name: string; description: string; ingredients: string }): Term[] {
  return [...new Set([item.name, item.description, item.ingredients].flatMap(find))];
}
