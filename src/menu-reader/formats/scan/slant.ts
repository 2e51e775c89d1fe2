// How a page lies before the camera. Around the picture's centre, after turning by `angle`:
//
//   u = (x − shear·y) / w     v = y / w     w = 1 + fan·x + taper·y
import type { Box } from '../pages.ts';
import { scaled, scaleToShow, type Picture, type Size } from './picture.ts';

export interface Slant {
  angle: number;
  /** Lines of text draw together towards one side. */
  fan: number;
  /** Columns lean. */
  shear: number;
  /** Columns draw together towards the top or the foot. */
  taper: number;
}

export interface Point {
  x: number;
  y: number;
}

/** The straightened page, from its top left corner, and the way to and from its picture. */
export interface View extends Size {
  toPage: (x: number, y: number) => Point;
  toPicture: (x: number, y: number) => Point;
}

export function viewOf({ width, height }: Size, { angle, fan, shear, taper }: Slant): View {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const straight = (across: number, down: number): Point => {
    const x = (across - width / 2) * cos + (down - height / 2) * sin;
    const y = (down - height / 2) * cos - (across - width / 2) * sin;
    const w = 1 + fan * x + taper * y;
    return { x: (x - shear * y) / w, y: y / w };
  };
  const { left, top, right, bottom } = boxAround(
    [0, width].flatMap((x) => [straight(x, 0), straight(x, height)]),
  );
  return {
    width: right - left,
    height: bottom - top,
    toPage(across, down) {
      const { x, y } = straight(across, down);
      return { x: x - left, y: y - top };
    },
    toPicture(across, down) {
      const v = down + top;
      const u = across + left + shear * v;
      const w = 1 / (1 - fan * u - taper * v);
      return { x: (u * cos - v * sin) * w + width / 2, y: (v * cos + u * sin) * w + height / 2 };
    },
  };
}

export function upsideDown({ angle, fan, shear, taper }: Slant): Slant {
  return { angle: angle + Math.PI, fan: -fan, shear, taper: -taper };
}

export function boxAround(points: Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** Four samples of each pixel keep thin strokes from breaking up. */
const SAMPLES = [0.25, 0.75].flatMap((x) => [0.25, 0.75].map((y) => ({ x, y })));

/** The page as it was read, at the size that it is shown. */
export function straightened({ width, height, data }: Picture, view: View): Picture {
  const scale = scaleToShow(view);
  const size = scaled(view, scale);
  const shown = new Uint8ClampedArray(size.width * size.height * 4).fill(255);
  for (let row = 0, to = 0; row < size.height; row++) {
    for (let column = 0; column < size.width; column++, to += 4) {
      for (const sample of SAMPLES) {
        const { x, y } = view.toPicture((column + sample.x) / scale, (row + sample.y) / scale);
        if (x < 0 || y < 0 || x >= width || y >= height) continue;
        const from = ((y | 0) * width + (x | 0)) * 4;
        for (let colour = 0; colour < 3; colour++)
          shown[to + colour] =
            (shown[to + colour] ?? 0) - (255 - (data[from + colour] ?? 0)) / SAMPLES.length;
      }
    }
  }
  return { ...size, data: shown };
}
