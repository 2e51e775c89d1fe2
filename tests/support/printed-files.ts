// Menus as a restaurant has them: a PDF, a photo of it, and a scan. None needs a font of the machine's.
import { Document, Image, Page, renderToBuffer, Text, View } from '@react-pdf/renderer';
import { createElement as h, type ReactElement } from 'react';
import sharp from 'sharp';
import { printTools } from '../../scripts/menu-check/print-tools.ts';
import { withPdf } from '../../src/menu-reader/formats/pdf/pdf-file.ts';
import { pictureOfPage } from '../../src/menu-reader/formats/pdf/pdf-scan.ts';

export type Dish = [name: string, description: string, price: string];

export const SUPPER: Dish[] = [
  ['Leek Soup', 'potato, chives and warm bread', '7'],
  ['Jamón Croquetas', 'with a spoon of garlic sauce', '9.50'],
  ['Grilled Sardines', 'lemon, parsley and sea salt', '11'],
  ['Roast Chicken', 'green beans and pan gravy', '18.75'],
  ['Mushroom Pie', 'thyme, cream and buttered greens', '16'],
  ['Lamb Shank', 'white beans cooked with rosemary', '24.5'],
  ['Apple Crumble', 'served with vanilla custard', '8'],
  ['Mint Tea', 'fresh leaves, by the pot', '1'],
];

interface Look {
  ink?: string;
  paper?: string;
  hasLeaders?: boolean;
}

export function menuPage(dishes = SUPPER, { ink, paper, hasLeaders }: Look = {}): ReactElement {
  const leader = { flexGrow: 1, margin: 3, borderBottom: hasLeaders ? '1.2 dotted black' : 0 };
  const entry = ([name, description, price]: Dish) =>
    h(
      View,
      { style: { marginBottom: 12 } },
      h(
        View,
        { style: { flexDirection: 'row' } },
        h(Text, { style: { fontFamily: 'Helvetica-Bold' } }, name),
        h(View, { style: leader }),
        h(Text, {}, price),
      ),
      h(Text, { style: { fontSize: 10, marginTop: 2 } }, description),
    );
  return h(
    Page,
    { size: 'A5', style: { padding: 40, fontSize: 12, color: ink, backgroundColor: paper } },
    h(Text, { style: { fontSize: 20, marginBottom: 16 } }, 'Supper'),
    ...dishes.map(entry),
  );
}

export const blankPage = () => h(Page, { size: 'A5' });

/** A picture across the page, with any `stamp` laid over it as text. */
export function scannedPage(data: Buffer, stamp = '', width = '99%'): ReactElement {
  return h(
    Page,
    { size: 'A5' },
    h(Image, { src: { data, format: 'jpg' }, style: { position: 'absolute', width } }),
    h(Text, { style: { fontSize: 8, margin: 10 } }, stamp),
  );
}

export function pdfOf(pages: ReactElement[], userPassword?: string): Promise<Buffer> {
  return renderToBuffer(h(Document, { userPassword }, ...pages));
}

interface Shot {
  /** Clockwise, in degrees. The corners that it bares show a table. */
  turn?: number;
  isShaded?: boolean;
  /** In pixels. */
  longSide?: number;
}

const SHADE = `<svg xmlns="http://www.w3.org/2000/svg" width="1259" height="1786">
  <linearGradient id="dusk" y2="1"><stop stop-opacity="0"/><stop offset="1" stop-opacity="0.6"/></linearGradient>
  <rect width="100%" height="100%" fill="url(#dusk)"/><path d="M0 700 1260 400V1786H0z" opacity="0.3"/>
</svg>`;

/** A JPEG. */
export async function photoOf(
  page = menuPage(),
  { turn = 0, isShaded, longSide = 1800 }: Shot = {},
) {
  const { data, ...size } = await withPdf(await pdfOf([page]), printTools, async (file) =>
    pictureOfPage(file, await file.getPage(1), 3),
  );
  const lit = await sharp(data, { raw: { ...size, channels: 4 } })
    .composite(isShaded ? [{ input: Buffer.from(SHADE) }] : [])
    .jpeg()
    .toBuffer();
  const turned = await sharp(lit).rotate(turn, { background: '#5b4636' }).toBuffer();
  return sharp(turned).resize(longSide, longSide, { fit: 'inside' }).jpeg().toBuffer();
}
