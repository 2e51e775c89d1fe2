export interface Size {
  width: number;
  height: number;
}

/** Red, green, blue and alpha for each pixel, row by row, as a canvas has them. */
export interface Picture extends Size {
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** One number for each pixel. */
export interface Plane extends Size {
  values: Uint8Array;
}

/** Fewer pixels leave small type without shape, and more only take longer. */
const MIN_PIXELS = 2_500_000;
export const MAX_PIXELS = 8_000_000;
const MAX_ENLARGEMENT = 4;
/** Of a page's picture beside its items. */
const SHOWN_SIDE = 1600;

export function scaled({ width, height }: Size, scale: number): Size {
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

export function sizeToRead(size: Size): Size {
  const pixels = size.width * size.height;
  const wanted = Math.min(Math.max(pixels, MIN_PIXELS), MAX_PIXELS);
  return scaled(size, Math.min(Math.sqrt(wanted / pixels), MAX_ENLARGEMENT));
}

export function scaleToShow({ width, height }: Size): number {
  return SHOWN_SIDE / Math.max(width, height);
}

export function brightnessOf({ width, height, data }: Picture): Plane {
  const values = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < values.length; pixel++, at += 4)
    values[pixel] =
      (77 * (data[at] ?? 0) + 150 * (data[at + 1] ?? 0) + 29 * (data[at + 2] ?? 0)) >> 8;
  return { width, height, values };
}

export function negativeOf({ width, height, values }: Plane): Plane {
  const negative = new Uint8Array(values.length);
  for (let at = 0; at < values.length; at++) negative[at] = 255 - (values[at] ?? 0);
  return { width, height, values: negative };
}

/** Blended from the four pixels around a point. Past the edge, the edge goes on. */
export function valueAt({ width, height, values }: Plane, x: number, y: number): number {
  const across = Math.min(Math.max(x - 0.5, 0), width - 1.001);
  const down = Math.min(Math.max(y - 0.5, 0), height - 1.001);
  const at = (down | 0) * width + (across | 0);
  const right = across - (across | 0);
  const below = down - (down | 0);
  const upper = (values[at] ?? 0) * (1 - right) + (values[at + 1] ?? 0) * right;
  const lower = (values[at + width] ?? 0) * (1 - right) + (values[at + width + 1] ?? 0) * right;
  return upper * (1 - below) + lower * below;
}
