import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanLine } from '../text.ts';
import { decodePrintPayload, encodePrintPayload } from './print-payload.ts';
import { printSheet } from './print-sheet.ts';

const scores = {
  categories: { menu: 60, training: 75, service: 81, upsell: 40, updates: 63, feedback: 81 },
  overall: 66.7,
};
const encode = (json) => Buffer.from(JSON.stringify(json)).toString('base64url');

test('any name survives the round trip, as base64url of UTF-8 JSON', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 20 }).map(cleanLine), (name) => {
      const payload = {
        v: 1,
        restaurant: { name, contactName: '', location: '' },
        scores,
        createdAt: 5,
      };
      expect(encodePrintPayload(payload)).toBe(encode(payload));
      expect(decodePrintPayload(encode(payload))).toEqual(payload);
    }),
  );
});

test('all but the scores may be missing', () => {
  expect(
    printSheet(decodePrintPayload(encode({ scores })), Date.UTC(2027, 2, 14, 17)),
  ).toMatchObject({
    name: 'Your Restaurant',
    byline: 'submitted by — · March 14, 2027',
    overall: { current: 66.7, projected: 77.8, lift: 11.1 },
    opportunities: [{ id: 'menu' }, { id: 'upsell' }, { id: 'updates' }],
  });
});

test.each([
  ['America/Los_Angeles', 'Asia/Tokyo', 'March 14'],
  [undefined, 'America/Los_Angeles', 'March 14'],
  ['Nowhere/Known', 'America/Los_Angeles', 'March 14'],
  [undefined, undefined, 'March 15'],
])('a payload from %s, read in %s, is dated %s', (timeZone, readersZone, day) => {
  const createdAt = Date.UTC(2027, 2, 15, 5);
  const payload = decodePrintPayload(encode({ scores, createdAt, timeZone }));
  expect(printSheet(payload, 0, readersZone).byline).toContain(`${day}, 2027`);
});

test.each([
  ['not base64', '%%%'],
  ['not JSON', 'bm90IGpzb24'],
  ['no scores', encode({ v: 1 })],
  ['a missing category', encode({ scores: { categories: { menu: 1 } } })],
  ['a score over 100', encode({ scores: { categories: { ...scores.categories, menu: 101 } } })],
  ['a later version', encode({ v: 2, scores })],
  ['an impossible date', encode({ scores, createdAt: 1e18 })],
])('a payload that is %s is refused', (_, encoded) => {
  expect(decodePrintPayload(encoded)).toBeUndefined();
});
