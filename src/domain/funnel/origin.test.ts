import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanOrigin } from './origin.ts';

test.each([
  ['Facebook', 'facebook'],
  ['  Été 2027  Promo ', 'été 2027 promo'],
  ['E\u0301te\u0301', 'été'],
  ['H\u0331', '\u1e96'],
  ['Chef’s table: 20% off', 'chef’s table: 20% off'],
  ['春のメニュー', '春のメニュー'],
  ['spring_sale-b2b|us', 'spring_sale-b2b|us'],
  ['=1+1', '1+1'],
  ['<b>wine 🍷</b>', 'b wine /b'],
  ['a\u0000b\ud83c', 'a b'],
  ['x'.repeat(5000), 'x'.repeat(60)],
  ['𠮷'.repeat(61), '𠮷'.repeat(60)],
  ['🍷', 'other'],
  ['to joe@example.test', 'other'],
  [' ', ''],
  [{ a: 1 }, ''],
])('the label %j becomes %j', (given, label) => {
  expect(cleanOrigin({ source: given, campaign: given })).toEqual({
    source: label || 'direct',
    campaign: label,
    page: '/',
  });
});

test.each([
  ['/blog/wine-by-the-glass', '/blog/wine-by-the-glass'],
  ['/assessment/report?r=secret#top', '/assessment/report'],
  ['/app/join/secret', '/app'],
  ['/apples', '/apples'],
  ['//elsewhere.test', '/'],
  ['javascript:alert(1)', '/'],
])('the page %s is kept as %s', (page, kept) => {
  expect(cleanOrigin({ page }).page).toBe(kept);
});

test('any text makes a short, storable origin, which the server’s cleaning leaves as it is', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 200 }),
    fc.string({ unit: 'grapheme', maxLength: 200, size: 'max' }),
    fc.string({ maxLength: 200, size: 'max' }),
  );
  await fc.assert(
    fc.property(text, text, (source, path) => {
      const origin = cleanOrigin({ source, page: `/${path}` });
      expect(origin.source).toMatch(/^[\p{L}\p{Nd}][^\p{C}<>@=]{0,59}$/u);
      expect(origin.page).toMatch(/^\/[\w/-]{0,119}$/);
      expect(cleanOrigin(origin)).toEqual(origin);
    }),
  );
});
