import type { PDFPageProxy } from 'pdfjs-dist';
import type { TextItem } from 'pdfjs-dist/types/src/display/api.js';
import type { Page, Span } from '../pages.ts';
import { withTypedSpaces } from './pdf-spaces.ts';

/** The share of a type's size that hangs below its baseline. */
const DESCENT = 0.2;
/** Text that leans more than this, in radians, does not run across the page. */
const MAX_LEAN = 0.2;

const NEARLY_ALL = 0.85;

/** A page's text layer, in points. */
export async function textOfPage(page: PDFPageProxy): Promise<Page> {
  const { items } = await page.getTextContent();
  const texts = items.filter((item): item is TextItem => 'str' in item && item.str.trim() !== '');
  const rotation = uprightAt(texts) ?? page.rotate;
  const { width, height, transform } = page.getViewport({ scale: 1, rotation });
  const spans = texts
    .map((item) => spanOf(item, transform))
    .filter(
      ({ left, top, right, bottom }) => right > 0 && bottom > 0 && left < width && top < height,
    );
  return { width, height, rotation, spans: await withTypedSpaces(spans, page) };
}

/** A wide menu is often laid sideways on a tall page, for the printer. */
function uprightAt(texts: TextItem[]): number | undefined {
  const byAngle = Map.groupBy(texts, ({ transform }) => {
    const [a = 1, b = 0] = transform as number[];
    return (Math.round(Math.atan2(b, a) / (Math.PI / 2)) * 90 + 360) % 360;
  });
  return [...byAngle].find(([, some]) => some.length > texts.length * NEARLY_ALL)?.[0];
}

function spanOf({ str, transform, width, fontName }: TextItem, toPage: number[]): Span {
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = transform as number[];
  const [pa = 1, pb = 0, pc = 0, pd = 1, pe = 0, pf = 0] = toPage;
  const angle = Math.atan2(pb * a + pd * b, pa * a + pc * b);
  // A slanted face is no taller for it.
  const size = Math.abs(a * d - b * c) / (Math.hypot(a, b) || 1);
  const [x, y] = [pa * e + pc * f + pe, pb * e + pd * f + pf];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const corners = [0, width].flatMap((along) =>
    [-DESCENT * size, (1 - DESCENT) * size].map((up) => ({
      x: x + along * cos + up * sin,
      y: y + along * sin - up * cos,
    })),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return {
    text: str,
    size,
    font: fontName,
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
    ...(Math.abs(angle) > MAX_LEAN && { isTurned: true }),
  };
}
