import { entriesIn } from '../../src/domain/reference/entry.ts';
import { fareOf } from '../../src/domain/reference/goes-with.ts';
import '../../src/trainer/locales/english.ts';
import { describe, expect, test } from 'vitest';
import { fold } from '../../src/domain/menu/fold.ts';
import { blankItem } from '../../src/domain/menu/item.ts';
import { GRAPES, grapesIn } from '../../src/domain/reference/grapes.ts';
import { REGIONS, regionOf, usualGrapeOf } from '../../src/domain/reference/regions.ts';
import { termFamily } from '../../src/domain/reference/term-families.ts';
import { TERMS, termsIn } from '../../src/domain/reference/terms.ts';
import { styleOf, styleOfGrape } from '../../src/domain/reference/wine-style.ts';
import { grapeNote, regionNote, termNote } from '../../src/trainer/words/reference/notes.ts';
import { dish } from '../support/company.ts';

const item = (details) => ({ ...blankItem('item', 'wine'), ...details });

test.each([
  [{ grapes: 'Merlot, Cabernet Sauvignon', name: 'Malbec' }, ['merlot', 'cabernet-sauvignon']],
  [{ grapes: 'Red Blend', name: 'Garnacha Shiraz' }, ['grenache', 'syrah']],
  [{ grapes: 'Syrah (Shiraz)' }, ['syrah']],
  [{ name: 'PINOT GRIGIO' }, ['pinot-gris']],
  [{ name: 'Cabernet Franc' }, ['cabernet-franc']],
  [{ name: 'Petite Syrah' }, ['petite-sirah']],
  [{ grapes: 'Grenache Blanc, Garnacha Blanca' }, ['grenache-blanc']],
  [{ name: 'Montepulciano d’Abruzzo' }, ['montepulciano']],
  [{ name: 'Vino Nobile di Montepulciano' }, []],
  [{ name: 'Côtes du Rhône' }, []],
  [{ name: 'Château Carignan' }, []],
  [{ name: 'Barbera Inzolia', producer: 'Barbera' }, []],
])('the grapes of %j are %j', (wine, grapes) => {
  expect(grapesIn(item(wine))).toEqual(grapes);
});

test.each([
  [{ name: 'Tuna Crudo', description: 'Ponzu', ingredients: 'tuna, ponzu' }, ['crudo', 'ponzu']],
  [{ description: 'Shishitos, two aïolis, BEARNAISE' }, ['shishito', 'aioli', 'bearnaise']],
  [{ description: 'Za’atar and ’nduja' }, ['zaatar', 'nduja']],
  [{ description: 'Guacamole, juice, Campari tomatoes, sauce tartare' }, []],
  [{ name: 'Prosciutto crudo' }, ['prosciutto']],
  [{ name: 'Chips and salsa', description: 'Verde or roja' }, []],
])('the terms of %j are %j', (dish, terms) => {
  expect(termsIn(item(dish))).toEqual(terms);
});

test('terms that are described alike share a family', () => {
  expect(termFamily('aioli')).toBe(termFamily('hollandaise'));
  expect(termFamily('aioli')).not.toBe(termFamily('campari'));
});

test.each([
  [{ name: 'Sancerre', region: 'Loire' }, 'sancerre'],
  [{ region: 'Piemonte, Barolo' }, 'barolo'],
  [{ name: 'Amarone della Valpolicella', region: 'Veneto' }, 'amarone'],
  [{ region: 'California, Sonoma, Russian River' }, 'russian-river-valley'],
  [{ name: 'St-Émilion Grand Cru' }, 'saint-emilion'],
  [{ name: 'Marchesi di Barolo Barbera d’Alba' }, 'piedmont'],
  [{ name: 'Bordeaux Blend' }, undefined],
  [{ name: 'Cava Aldama Syrah', region: 'Baja California' }, undefined],
  [{ region: 'La Rioja, Argentina' }, undefined],
])('the region of %j is %s', (wine, region) => {
  expect(regionOf(item(wine))).toBe(region);
});

test('only an appellation of one grape has a usual one', () => {
  expect(usualGrapeOf('chablis')).toBe('chardonnay');
  expect(usualGrapeOf('bordeaux')).toBeUndefined();
});

test.each([
  [{ name: 'Rosé Champagne', section: 'Rosé' }, 'sparkling'],
  [{ name: 'Grande Cuvée', region: 'Champagne', section: 'White' }, 'sparkling'],
  [{ name: 'Ten Year Tawny Port', section: 'Red' }, 'sweet'],
  [{ name: 'Sauternes', grapes: 'Sémillon' }, 'sweet'],
  [{ name: 'Riesling', section: 'Dessert wines' }, 'sweet'],
  [{ name: 'White Zinfandel', section: 'Whites' }, 'rose'],
  [{ name: 'House', grapes: 'White Zinfandel' }, 'rose'],
  [{ name: 'Rosé Reserva', grapes: 'Pinot Noir' }, 'rose'],
  [{ name: 'Casa', section: 'Vinos tintos' }, 'red'],
  [{ name: 'Maison', style: 'Blanc' }, 'white'],
  [{ name: 'Red Barn Chardonnay' }, 'white'],
  [{ name: 'Bianchi Malbec' }, 'red'],
  [{ name: 'Port Meadow Merlot' }, 'red'],
  [{ name: 'Merlot', style: 'Sweet spice, white pepper' }, 'red'],
  [{ name: 'Albariño', section: 'White & Rosé' }, 'white'],
  [{ name: 'Grenache', section: 'White & Rosé' }, undefined],
  [{ name: 'Pinot Gris', section: 'Orange' }, undefined],
  [{ name: 'Fino', section: 'Port & Sherry' }, undefined],
  [{ name: 'Reserve', region: 'Burgundy' }, undefined],
])('the colour of %j is %s', (wine, colour) => {
  expect(styleOf(item(wine))?.colour).toBe(colour);
});

test.each([
  [{ name: 'Chardonnay' }, undefined],
  [{ name: 'Chardonnay', description: 'Apple, light oak and full of life.' }, undefined],
  [{ name: 'Chardonnay', region: 'Chablis' }, 1],
  [{ name: 'Chablis', description: 'Medium-bodied, with light oak.' }, 2],
  [{ name: 'Malbec', description: 'Light and fresh.' }, 1],
  [{ name: 'Pinot Noir', style: 'Full-bodied' }, 3],
  [{ name: 'Syrah Rosé' }, undefined],
  [{ grapes: 'Syrah blend' }, undefined],
  [{ grapes: 'Syrah, Mourvèdre' }, 3],
])('the body of %j is %s', (wine, body) => {
  const style = styleOf(item(wine));
  expect(style).toBeDefined();
  expect(style?.body).toBe(body);
});

test('an appellation gives its grape only to a wine of its usual colour', () => {
  expect(styleOf(item({ name: 'Sancerre' }))).toEqual(styleOfGrape('sauvignon-blanc'));
  expect(styleOf(item({ name: 'Red Sancerre' }))).toEqual({ colour: 'red' });
  expect(styleOf(item({ name: 'Sancerre', section: 'Rosé' }))).toEqual({ colour: 'rose' });
});

describe.each([
  ['grape', GRAPES, grapeNote, (name) => grapesIn(item({ name }))[0]],
  ['region', REGIONS, regionNote, (name) => regionOf(item({ name }))],
  ['term', TERMS, termNote, (name) => termsIn(item({ name }))[0]],
])('every %s', (_, ids, noteOf, find) => {
  test('has an id fit to store, and is found by its proper name', () => {
    for (const id of ids) {
      expect(id).toMatch(/^[a-z][a-z-]{0,39}$/);
      expect(find(noteOf(id).name)).toBe(id);
    }
  });

  test('has one short sentence of its own that does not give its name away', () => {
    for (const id of ids) {
      const { line } = noteOf(id);
      expect(line).toMatch(/^[A-Z][^.]+\.”?$/);
      expect(line.split(' ').length, line).toBeLessThanOrEqual(14);
      expect(` ${fold(line)} `).not.toContain(` ${fold(id)} `);
    }
    expect(new Set(ids.map((id) => noteOf(id).line)).size).toBe(ids.length);
  });

  test('marks the stress in its respelling', () => {
    for (const id of ids) expect(noteOf(id).saying).toMatch(/^$|^[a-z -]*[A-Z]{2}[A-Za-z -]*$/);
  });
});

test('no term is said to lack anything or to suit a diet', () => {
  const claim = /\b(?:free|no|not|non|without|only|safe|vegan|vegetarian|kosher|halal|plant)\b/;
  for (const term of TERMS) expect(fold(termNote(term).line)).not.toMatch(claim);
});

test.each([
  ['Riesling Trockenbeerenauslese', 'sweet'],
  ['Dry Muscat', 'white'],
])('%s is %s', (name, colour) => {
  expect(styleOf(dish({ kind: 'wine', name })).colour).toBe(colour);
});

test('a White Zinfandel is no example of Zinfandel, nor a crab apple of seafood', () => {
  expect(entriesIn(dish({ kind: 'wine', name: 'White Zinfandel' }))).toEqual([]);
  expect(['Crab Apple Crumble', 'Crab Cakes'].map((name) => fareOf(dish({ name })))).toEqual([
    undefined,
    'seafood',
  ]);
});
