import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAmount } from './amount.ts';

test('a price reads the same however a country writes it', async () => {
  const anyFormat = fc.constantFrom(
    ['en-US', 'USD'],
    ['fr-FR', 'EUR'],
    ['de-DE', 'EUR'],
    ['de-CH', 'CHF'],
    ['es-MX', 'MXN'],
    ['en-GB', 'GBP'],
  );
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 5_000_000 }), anyFormat, (cents, [locale, currency]) => {
      const written = (cents / 100)
        .toLocaleString(locale, { style: 'currency', currency })
        .replace(/\s/g, ' ');
      expect(readAmount(written)).toBe(cents / 100);
    }),
  );
});
