// The part of a page that some lines are printed on, in the page's own units.
import type { Box, Page } from '../formats/pages.ts';
import type { Place } from '../layout/menu-file.ts';

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** These are in lines of type. */
const MARGIN = 0.5;
const WIDEST_GAP = 4;
const OUTLINE = 0.25;

/** One outline for some lines, a little clear of their letters. */
export function rectOf(places: Box[], page: Page): Rect {
  const box = around(places.map((place) => onPage(place, page)));
  return padded(box, OUTLINE * Math.min(box.bottom - box.top, page.height / 50));
}

/** An item may run on in the next column, and one outline would then take in all that lies between. */
export function blocksOf<T extends Box>(places: T[]): T[][] {
  const blocks: T[][] = [];
  for (const place of places) {
    const block = blocks.at(-1);
    const reach = WIDEST_GAP * (place.bottom - place.top);
    const isNear = block?.some(
      ({ top, bottom }) => place.top - bottom < reach && top - place.bottom < reach,
    );
    if (block && isNear) block.push(place);
    else blocks.push([place]);
  }
  return blocks;
}

export interface Crop {
  /** In reading order. */
  pieces: Rect[];
  /** Of most of the words. */
  typeSize: number;
}

/** A phone cannot show a page's width legibly, so the blank between a name and its price is cut out. */
export function cropOf(places: Box[], page: Page): Crop {
  const boxes = places.map((place) => onPage(place, page));
  const [all, spans] = [around(boxes), spansWithin(boxes, page)];
  const typeSize = typeSizeOf(spans, all);
  const inked: Box[] = [];
  for (const { left, right } of spans.toSorted((a, b) => a.left - b.left)) {
    const last = inked.at(-1);
    if (last && left - last.right < WIDEST_GAP * typeSize) last.right = Math.max(last.right, right);
    else inked.push({ ...all, left, right });
  }
  const pieces = (inked.length > 0 ? inked : [all]).map((box) => padded(box, MARGIN * typeSize));
  return { pieces, typeSize };
}

/** A chart's row means nothing without its headings, so both are cut to one width, and left whole. */
export function stripsOf(headings: Place[], places: Place[], page: Page): Crop {
  const all = around(places);
  const head = headings.findLast(
    ({ page: index, left, right, top }) =>
      index === places[0]?.page && top < all.top && left < all.right && right > all.left,
  );
  const strips = (head ? [head, all] : [all]).map((place) => onPage(place, page));
  const { left, right } = around(strips);
  const row = onPage(all, page);
  const typeSize = typeSizeOf(spansWithin([row], page), row);
  const pieces = strips.map((box) => padded({ ...box, left, right }, OUTLINE * typeSize));
  return { pieces, typeSize };
}

const onPage = ({ left, top, right, bottom }: Box, { width, height }: Page): Box => ({
  left: left * width,
  top: top * height,
  right: right * width,
  bottom: bottom * height,
});

const around = (boxes: Box[]): Box =>
  boxes.reduce((all, box) => ({
    left: Math.min(all.left, box.left),
    top: Math.min(all.top, box.top),
    right: Math.max(all.right, box.right),
    bottom: Math.max(all.bottom, box.bottom),
  }));

const padded = ({ left, top, right, bottom }: Box, by: number): Rect => ({
  x: left - by,
  y: top - by,
  width: right - left + 2 * by,
  height: bottom - top + 2 * by,
});

/** Dot leaders count as blank. */
function spansWithin(boxes: Box[], { spans }: Page) {
  return spans.filter(({ text, left, top, right, bottom }) => {
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const isWithin = (box: Box) =>
      x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    return boxes.some(isWithin) && /[^\s.…·_-]/.test(text);
  });
}

function typeSizeOf(spans: { size: number }[], { top, bottom }: Box): number {
  const sizes = spans.map(({ size }) => size).sort((a, b) => a - b);
  return sizes[Math.floor(sizes.length / 2)] ?? bottom - top;
}
