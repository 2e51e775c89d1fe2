import { createCanvas } from '@napi-rs/canvas';
import {
  Circle,
  Document,
  Image,
  Page,
  Path,
  renderToBuffer,
  Svg,
  Text,
  View,
} from '@react-pdf/renderer';
import { createElement as h, type ReactNode } from 'react';
import { expect, test } from 'vitest';
import { contentOfFile } from '../../src/menu-reader/open-content.ts';
import { HEADINGS } from './chart-pages.ts';
import { chartOn, summary } from './chart-summary.ts';

/** `c` contains and `m` may contain, under the headings in their order. */
const ROWS = {
  'Smoked haddock and sweetcorn chowder with chives': 'c c  m',
  Omelette: 'cc    ',
  'Green beans': '      ',
  Noodles: ' m ccc',
};
const KEYED = [
  'Smoked haddock and sweetcorn chowder with chives: milk fish sesame?',
  'Omelette: milk eggs',
  'Green beans:',
  'Noodles: eggs? gluten soy sesame',
];
const CELL = { width: 30, minHeight: 24, alignItems: 'center', justifyContent: 'center' } as const;
const RULED = { borderWidth: 0.5, borderColor: '#999999' };

type Marks = Record<string, () => ReactNode>;

async function readPdf(bytes: Uint8Array) {
  const content = await contentOfFile(bytes);
  return content.holds === 'pages' ? summary(chartOn(content.pages).read()) : [];
}

async function readChart(marks: Marks, { angle = -90, border = {}, hasKey = true } = {}) {
  const row = (...cells: ReactNode[]) => h(View, { style: { flexDirection: 'row' } }, ...cells);
  const name = (text: string) =>
    h(
      View,
      { style: { width: 130, padding: 3, justifyContent: 'center', ...border } },
      h(Text, { hyphenationCallback: (word: string) => [word] }, text),
    );
  const turned = {
    position: 'absolute',
    left: 15,
    bottom: 0,
    width: 60,
    transformOrigin: 'left center',
    transform: `rotate(${angle}deg)`,
  } as const;
  const heading = (text: string) =>
    h(View, { style: { width: 30, height: 70 } }, h(Text, { style: turned }, text));
  const key = (mark: string, meaning: string) =>
    row(h(View, { style: CELL }, marks[mark]?.()), name(meaning));
  const page = h(
    Page,
    { style: { padding: 40, fontSize: 9 } },
    row(name('Dish'), ...HEADINGS.map(heading)),
    ...Object.entries(ROWS).map(([dish, cells]) =>
      row(
        name(dish),
        ...cells
          .split('')
          .map((mark) => h(View, { style: { ...CELL, ...border } }, marks[mark]?.())),
      ),
    ),
    hasKey && h(View, { style: { marginTop: 40 } }, key('c', 'Contains'), key('m', 'May contain')),
    h(
      Text,
      { style: { marginTop: 40 } },
      'Please tell us about any allergy before you order. '.repeat(6),
    ),
  );
  return readPdf(await renderToBuffer(h(Document, null, page)));
}

const drawing = (shape: ReactNode) => () => h(Svg, { width: 10, height: 10 }, shape);
const DRAWN = {
  c: drawing(h(Path, { d: 'M1 5 L4 9 L9 1', stroke: '#116611', fill: 'none' })),
  m: drawing(h(Circle, { cx: 5, cy: 5, r: 4, fill: '#ee9900' })),
};

test.each([
  [-90, RULED],
  [-90, {}],
  [-45, RULED],
])('drawn ticks under headings turned by %i°', async (angle, border) => {
  expect(await readChart(DRAWN, { angle, border })).toEqual(KEYED);
});

test('letters in two colours go by the key, or else are the worse and flagged', async () => {
  const cross = (color: string) => () => h(Text, { style: { color } }, 'X');
  const marks = { c: cross('#cc0000'), m: cross('#0044cc') };
  expect(await readChart(marks)).toEqual(KEYED);
  expect((await readChart(marks, { hasKey: false }))[3]).toBe(
    'Noodles: eggs gluten soy sesame (check)',
  );
});

test('filled cells', async () => {
  const filled = (backgroundColor: string) => () =>
    h(View, { style: { width: 29, flexGrow: 1, backgroundColor } });
  expect(
    await readChart({ c: filled('#cc0000'), m: filled('#ffcc00') }, { border: RULED }),
  ).toEqual(KEYED);
});

test('pictures of one size are told apart', async () => {
  const picture = (fill: string) => {
    const canvas = createCanvas(8, 8);
    Object.assign(canvas.getContext('2d'), { fillStyle: fill }).fillRect(0, 0, 8, 8);
    return () => h(Image, { src: canvas.toDataURL(), style: { width: 10, height: 10 } });
  };
  expect(await readChart({ c: picture('red'), m: picture('orange') })).toEqual(KEYED);
});

test('a form’s check boxes', async () => {
  const stream = (about: string, body: string) =>
    `<<${about}/Length ${body.length}>>stream\n${body}\nendstream`;
  const look = (body: string) =>
    stream(
      '/Subtype/Form/BBox[0 0 12 12]/Resources<</Font<</Z<</Subtype/Type1/BaseFont/ZapfDingbats>>>>>>',
      `0 0 12 12 re S ${body}`,
    );
  const text = (words: string, x: number, y: number) => `BT /F 9 Tf ${x} ${y} Td (${words}) Tj ET`;
  const rows = Object.entries({ Omelette: 'cc    ', Beans: '      ', Noodles: '   ccc' });
  const boxes = rows.flatMap(([, cells], y) =>
    cells.split('').map((mark, x) => {
      const [left, foot, state] = [154 + 40 * x, 297 - 24 * y, mark === 'c' ? 'Yes' : 'Off'];
      return `<</Subtype/Widget/FT/Btn/T(${x} ${y})/V/${state}/AS/${state}/F 4/Rect[${left} ${foot} ${left + 12} ${foot + 12}]/AP<</N<</Yes 5 0 R/Off 6 0 R>>>>>>`;
    }),
  );
  const printed = [
    ...HEADINGS.map((words, x) => text(words, 150 + 40 * x, 330)),
    ...rows.map(([name], y) => text(name, 20, 300 - 24 * y)),
  ];
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 500 400]/Contents 4 0 R/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>>>/Annots[${boxes.map((_, index) => `${index + 7} 0 R`).join(' ')}]>>`,
    stream('', printed.join('\n')),
    look('BT /Z 9 Tf 2 3 Td (4) Tj ET'),
    look(''),
    ...boxes,
  ];
  const file = `%PDF-1.4\n${objects.map((body, index) => `${index + 1} 0 obj\n${body}\nendobj\n`).join('')}trailer<</Root 1 0 R>>`;
  expect(await readPdf(new TextEncoder().encode(file))).toEqual([
    'Omelette: milk eggs',
    'Beans:',
    'Noodles: gluten soy sesame',
  ]);
});
