import { expect, test } from 'vitest';
import { readPrices } from './prices.ts';

test.each(['', 'MP', '-4', '1,2,3', '9/36/70', '10/'])('%j is not a price', (text) => {
  expect(readPrices(text)).toBeUndefined();
});
