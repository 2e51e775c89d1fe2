import sharp from 'sharp';
import { expect, test } from 'vitest';
import { printTools as tools } from '../../scripts/menu-check/print-tools.ts';
import { contentOfFile, contentOfFiles } from '../../src/menu-reader/open-content.ts';
import { readContent } from '../../src/menu-reader/read-content.ts';
import { blankPage, menuPage, photoOf, SUPPER } from '../support/printed-files.ts';

const pageOf = async (bytes, opening = {}) =>
  (await contentOfFile(bytes, { tools, ...opening })).pages[0];
const textsOf = ({ spans }) => spans.map(({ text }) => text);
const spanOf = ({ spans }, word) => spans.find(({ text }) => text === word);
const WORDS = ['Supper', ...SUPPER.flat().flatMap((text) => text.split(' '))];

const sideways = async () =>
  sharp(await photoOf(menuPage(), { turn: -90 }))
    .withMetadata({ orientation: 6 })
    .toBuffer();

test.each([
  ['tilted and half in shadow', () => photoOf(menuPage(), { turn: 8, isShaded: true })],
  ['on its side', () => photoOf(menuPage(), { turn: 87 })],
  ['upside down', () => photoOf(menuPage(), { turn: 183 })],
  ['turned by its EXIF', sideways],
  ['small', () => photoOf(menuPage(), { longSide: 800 })],
  ['of 23 megapixels', () => photoOf(menuPage(), { longSide: 5700 })],
  ['light on dark', () => photoOf(menuPage(SUPPER, { ink: '#eee4cc', paper: '#232830' }))],
  ['with dot leaders', () => photoOf(menuPage(SUPPER, { hasLeaders: true }), { turn: -3 })],
  [
    'as a grey PNG',
    async () =>
      sharp(await photoOf())
        .toColourspace('b-w')
        .png()
        .toBuffer(),
  ],
  [
    'as WebP',
    async () =>
      sharp(await photoOf())
        .webp()
        .toBuffer(),
  ],
])('a photo %s gives every word, and each price level with its dish', async (_, photo) => {
  const page = await pageOf(await photo());
  expect(textsOf(page).sort()).toEqual(WORDS.toSorted());
  expect(page.isScanned).toBe(true);
  for (const [name, , price] of SUPPER) {
    const [first, figures] = [spanOf(page, name.split(' ')[0]), spanOf(page, price)];
    expect(Math.abs(figures.bottom - first.bottom)).toBeLessThan(first.size / 4);
    expect(figures.left).toBeGreaterThan(first.right);
  }
});

test('a word has its type’s size and weight, whatever its letters', async () => {
  const page = await pageOf(await photoOf());
  const [heading, name, tall, low] = ['Supper', 'Leek', 'bread', 'warm'].map((word) =>
    spanOf(page, word),
  );
  expect(low.size).toBe(tall.size);
  expect(name.size / low.size).toBeCloseTo(12 / 10, 1);
  expect(heading.size / name.size).toBeCloseTo(20 / 12, 0);
  expect(name.weight).toBeGreaterThan(1.25 * low.weight);
  expect(name.bottom - name.top).toBeCloseTo(name.size);
});

test('the picture that is shown is straightened as the words are', async () => {
  let picture;
  const onPicture = async (shown) => void (picture = shown);
  const page = await pageOf(await photoOf(menuPage(), { turn: 100 }), { onPicture });
  const scale = picture.width / page.width;
  const { left, right, top, size } = spanOf(page, 'Mushroom');
  const darkestAt = (y) => {
    const row = Math.round(y * scale) * picture.width;
    const [from, to] = [left, right].map((x) => (row + Math.round(x * scale)) * 4);
    return Math.min(...picture.data.subarray(from, to));
  };
  expect(Math.max(picture.width, picture.height)).toBe(1600);
  expect(darkestAt(top + size / 2)).toBeLessThan(80);
  expect(darkestAt(top - size / 2)).toBeGreaterThan(200);
});

test('a price too blurred to read is never given as sure', async () => {
  const blurred = await sharp(await photoOf())
    .blur(3.2)
    .jpeg({ quality: 40 })
    .toBuffer();
  const sure = (await pageOf(blurred)).spans.filter(({ confidence }) => confidence > 0.93);
  const prices = SUPPER.map(([, , price]) => price);
  expect(sure.length).toBeGreaterThan(0);
  expect(sure.filter(({ text }) => /\d/.test(text) && !prices.includes(text))).toEqual([]);
});

test('several photos are the pages of one menu, a blank one too', async () => {
  const pages = [menuPage(SUPPER.slice(0, 4)), blankPage(), menuPage(SUPPER.slice(4))];
  const files = await Promise.all(pages.map(async (page) => new Blob([await photoOf(page)])));
  const shares = [];
  const onProgress = ({ page, pages, done }) => shares.push((page - 1 + done) / pages);
  const content = await contentOfFiles(files, { tools, onProgress });

  expect(content.pages.map(({ spans }) => spans.length > 0)).toEqual([true, false, true]);
  expect(readContent(content, []).reading.items).toMatchObject(
    SUPPER.map(([name, , price]) => ({ name, price: Number(price) })),
  );
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0.9);
});
