import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from '../../src/menu-reader/layout/lay-out.ts';
import { readPages, summaryOf, typeset } from '../support/typeset.ts';

const read = (...drawings) => summaryOf(readPages(...drawings.map((one) => typeset(one))));

const SUPPER = [
  'Starters / Leek Soup / with chives and cream / 7',
  'Starters / Crab Toast / brown butter, lemon / 12.5',
  'Mains / Roast Hake / mussels, cider, samphire / 24',
  'Mains / Lamb Neck / white beans, green sauce / 26',
];

const LAYOUTS = {
  'prices at the right': `
#Starters#
*Leek Soup*                              7
_with chives and cream_

*Crab Toast*                         12.50
_brown butter, lemon_


#Mains#
*Roast Hake*                            24
_mussels, cider, samphire_

*Lamb Neck*                             26
_white beans, green sauce_`,
  'two columns at different heights, with leaders': `
#Starters#
                                        #Mains#
*Leek Soup* ................ £7
_with chives and cream_                 *Roast Hake* . . . . . . . . £24
                                        _mussels, cider, samphire_
*Crab Toast* ........... £12.50
_brown butter, lemon_                   *Lamb Neck* . . . . . . . .  £26
                                        _white beans, green sauce_`,
  'centred, with the price after the description': `
              #Starters#
              *Leek Soup*
      _with chives and cream 7_

             *Crab Toast*
      _brown butter, lemon 12.5_


                #Mains#
             *Roast Hake*
     _mussels, cider, samphire 24_

              *Lamb Neck*
     _white beans, green sauce 26_`,
  'the price below, and the description wrapped': `
#Starters#
*Leek Soup*
_with chives_
_and cream_
7,00 €

*Crab Toast*
_brown butter, lemon_
12,50 €


#Mains#
*Roast Hake*
_mussels, cider,_
_samphire_
24,00 €

*Lamb Neck*
_white beans, green sauce_
26,00 €`,
  'the price above its name': `
#Starters#

$7
*Leek Soup*
_with chives and cream_

$12.50
*Crab Toast*
_brown butter, lemon_


#Mains#

$24
*Roast Hake*
_mussels, cider, samphire_

$26
*Lamb Neck*
_white beans, green sauce_`,
  'all on one line': `
#Starters#
*Leek Soup* _with chives and cream_          7
*Crab Toast* _brown butter, lemon_        12½

#Mains#
*Roast Hake* _mussels, cider, samphire_     24
*Lamb Neck* _white beans, green sauce_      26`,
  'the price between name and description': `
#Starters#
*Leek Soup 7* _with chives and cream_
*Crab Toast 12.50* _brown butter, lemon_

#Mains#
*Roast Hake 24* _mussels, cider, samphire_
*Lamb Neck 26* _white beans, green sauce_`,
  'a table, numbered': `
#Starters#
1   Leek Soup        with chives and cream          7.00
2   Crab Toast       brown butter, lemon           12.50

#Mains#
3   Roast Hake       mussels, cider, samphire      24.00
4   Lamb Neck        white beans, green sauce      26.00`,
  'one type throughout': `
Starters

Leek Soup 7
with chives and cream

Crab Toast 12.50
brown butter, lemon


Mains

Roast Hake 24
mussels, cider, samphire

Lamb Neck 26
white beans, green sauce`,
  'headings in the margin': `
Starters        *Leek Soup*  7
                _with chives and cream_

                *Crab Toast*  12.50
                _brown butter, lemon_

Mains           *Roast Hake*  24
                _mussels, cider, samphire_

                *Lamb Neck*  26
                _white beans, green sauce_`,
  'each heading over both columns': `
#Starters#

*Leek Soup*               7        *Crab Toast*          12.50
_with chives and cream_            _brown butter, lemon_

#Mains#

*Roast Hake*             24        *Lamb Neck*              26
_mussels, cider, samphire_         _white beans, green sauce_`,
};

test.each(Object.entries(LAYOUTS))('%s', (_, drawing) => {
  expect(read(drawing)).toEqual(SUPPER);
});

test('a page reads the same at any scale, and in any order of drawing', async () => {
  const layouts = fc.constantFrom(...Object.values(LAYOUTS).map((drawing) => typeset(drawing)));
  const shuffled = layouts.chain((page) =>
    fc.shuffledSubarray(page.spans, { minLength: page.spans.length }),
  );
  await fc.assert(
    fc.property(shuffled, fc.double({ min: 0.6, max: 8, noNaN: true }), (spans, scale) => {
      const scaled = spans.map((span) => ({
        ...span,
        ...Object.fromEntries(
          ['left', 'top', 'right', 'bottom', 'size'].map((key) => [key, span[key] * scale]),
        ),
      }));
      expect(
        summaryOf(readPages({ width: 700 * scale, height: 600 * scale, spans: scaled })),
      ).toEqual(SUPPER);
    }),
  );
});

test('a price takes the name of the column that it stands in', () => {
  expect(
    read(`
#White Wine#                                 125ml    175ml    Bottle

*Picpoul 2023* Languedoc, France              5.50     7.50     28.00
*Chablis* Burgundy, France, 2021                                52.00

#Red Wine#

*Rioja Crianza* Spain                                  8.00     31.00`),
  ).toEqual([
    'White Wine / Picpoul / Languedoc, France / 125ml 5.5, 175ml 7.5, Bottle 28',
    'White Wine / Chablis / Burgundy, France, 2021 / Bottle 52',
    'Red Wine / Rioja Crianza / Spain / 175ml 8, Bottle 31',
  ]);
});

test('sizes, variants and additions belong to the dish above them', () => {
  const reading = readPages(
    typeset(`
#Lunch#
*Clam Chowder*
_with oyster crackers_
_Cup 7 / Bowl 11_

*Kale Caesar*                 14
_sourdough, anchovy_
_add chicken 6, shrimp 8_

*Fried Rice*
_chicken_                     12
_prawn_                       15

*Rib of Beef*           48 €/kg
_cooked over oak_`),
  );
  expect(summaryOf(reading)).toEqual([
    'Lunch / Clam Chowder / with oyster crackers / Cup 7, Bowl 11',
    'Lunch / Kale Caesar / sourdough, anchovy / 14',
    'Lunch / Fried Rice / chicken 12, prawn 15 !price',
    'Lunch / Rib of Beef / cooked over oak / per kg 48',
  ]);
  expect(reading.items[1].additions).toEqual([
    { label: 'chicken', price: 6 },
    { label: 'shrimp', price: 8 },
  ]);
});

test('a heading’s one price is that of each item under it', () => {
  expect(
    read(`
#Mains#
*Roast Hake*             24
_mussels, cider_

*Lamb Neck*              26
_white beans_


#Cocktails $12#
*Paloma*
_tequila, grapefruit, salt_

*Gimlet*
_gin, lime, sugar_

*Daiquiri*
_rum, lime, sugar_`).slice(2),
  ).toEqual([
    'Cocktails / Paloma / tequila, grapefruit, salt / 12',
    'Cocktails / Gimlet / gin, lime, sugar / 12',
    'Cocktails / Daiquiri / rum, lime, sugar / 12',
  ]);
});

test('a name may run over two lines, and several items may share one', () => {
  expect(
    read(`
#Mains#
*Slow Roast Pork Belly with*          21
*Bramley Apple*
_crackling, greens_

*Whole Plaice*                        MP
_capers, parsley_

#Sides#
*Fries 4 • Green Salad 5 • Bread 3*`),
  ).toEqual([
    'Mains / Slow Roast Pork Belly with Bramley Apple / crackling, greens / 21',
    'Mains / Whole Plaice / capers, parsley',
    'Sides / Fries / 4',
    'Sides / Green Salad / 5',
    'Sides / Bread / 3',
  ]);
});

test('headers, footers and small print are listed as skipped', () => {
  const footed = (drawing) =>
    `${drawing}${'\n'.repeat(38 - drawing.split('\n').length)}_Cooked over wood since the start_`;
  const first = `${LAYOUTS['prices at the right']}


_A service charge of 12.5% is added to your bill_
_12 Wharf Street, Portland, ME 04101_`;
  const reading = readPages(
    typeset(footed(first)),
    typeset(footed('\n*Baked Custard*                          8')),
  );
  expect(summaryOf(reading)).toEqual([...SUPPER, 'Mains / Baked Custard / 8']);
  expect(reading.skipped.map(({ reason }) => reason.code)).toEqual([
    'section_heading',
    'section_heading',
    'note_to_guests',
    'contact_details',
    'page_furniture',
    'page_furniture',
  ]);
});

test('each item is on its page where its lines are', () => {
  const pages = [
    typeset('#Menu#'),
    typeset(LAYOUTS['two columns at different heights, with leaders']),
  ];
  const file = layOut({ holds: 'pages', pages }, []);
  const { lines } = file.read().origins[2];
  const shown = file.original().filter(({ line }) => lines.includes(line));
  expect(shown.map(({ cells }) => cells[0])).toEqual([
    'Roast Hake £24',
    'mussels, cider, samphire',
  ]);
  expect(shown[0].place).toMatchObject({ page: 1, left: 240 / 700, bottom: 114 / 600 });
});

test('letter-spaced type and text drawn twice read as plain text', () => {
  const page = typeset(
    LAYOUTS['prices at the right']
      .replace('Starters', 'S T A R T E R S')
      .replace('Mains', 'M A I N S'),
  );
  const shadows = page.spans.map((span) => ({ ...span, left: span.left + 0.4 }));
  expect(summaryOf(readPages({ ...page, spans: [...page.spans, ...shadows] }))).toEqual(
    SUPPER.map((item) => item.replace(/^\w+/, (section) => section.toUpperCase())),
  );
});

test('small capitals are one type', () => {
  const page = typeset(LAYOUTS['all on one line']);
  const spans = page.spans.flatMap((span) => {
    if (span.font !== 'strong') return span;
    const letter = (span.right - span.left) / span.text.length;
    return [...span.text.matchAll(/[A-Z]|[a-z]+/g)].map(({ 0: part, index }) => ({
      ...span,
      text: part.toUpperCase(),
      size: /[A-Z]/.test(part) ? 10 : 8,
      left: span.left + index * letter,
      right: span.left + (index + part.length) * letter,
    }));
  });
  expect(readPages({ ...page, spans }).items.map(({ name }) => name)).toEqual([
    'LEEK SOUP',
    'CRAB TOAST',
    'ROAST HAKE',
    'LAMB NECK',
  ]);
});

test('a ligature in a font of its own does not end a name', () => {
  const page = typeset(
    `${LAYOUTS['all on one line']}\n*Th**e Big Pie*                             19`,
    ({ text }) => (text === 'Th' ? { font: 'ligatures' } : {}),
  );
  expect(readPages(page).items.at(-1).name).toBe('The Big Pie');
});

test('a wine’s notes are a sentence of their own', () => {
  expect(
    read(
      '#Reds#\n*Corvina* Veneto, Italy       24\n_Juicy and ripe_\n\n*Merlot* Chile                28\n_Plum and spice_',
    ),
  ).toEqual([
    'Reds / Corvina / Veneto, Italy. Juicy and ripe / 24',
    'Reds / Merlot / Chile. Plum and spice / 28',
  ]);
});

test('a wine’s region is what cannot be its producer', () => {
  const { items } = readPages(
    typeset(`
#White Wine#
*Garganega* Casa Alta, Veneto, Italy            24
*Branco* Quinta Velha, Portugal                 26
*Chardonnay* Chablis, France 2021               44
*House White* ours since 1985                   20`),
  );
  expect(items.map(({ region, vintage }) => [region, vintage])).toEqual([
    ['Veneto, Italy', undefined],
    ['Portugal', undefined],
    ['Chablis, France', '2021'],
    [undefined, undefined],
  ]);
});

test('a course’s name is never the first line of a dish’s', () => {
  const { items } = readPages(
    typeset(`
*BURGERS*
*DOUBLE CHEESE*                  14
_beef, cheddar, pickles_

*BLACK BEAN*                     12
_avocado, lime, onion_`),
  );
  expect(items.map(({ name }) => name)).toEqual(['DOUBLE CHEESE', 'BLACK BEAN']);
});
