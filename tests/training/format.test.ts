import { expect, test } from 'vitest';
import '../../src/trainer/locales/english.ts';
import { ago, enumerated, listed } from '../../src/trainer/words/format.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

test.each([
  [-HOUR, 'just now'],
  [MINUTE - 1, 'just now'],
  [MINUTE, '1 minute ago'],
  [HOUR - 1, '59 minutes ago'],
  [HOUR, '1 hour ago'],
  [48 * HOUR - 1, '47 hours ago'],
  [48 * HOUR, '2 days ago'],
  [1200 * 24 * HOUR, '1,200 days ago'],
])('%d ms is %s', (elapsed, words) => {
  expect(ago(elapsed)).toBe(words);
});

test.each([
  [[], '', ''],
  [['milk'], 'milk', 'milk'],
  [['milk', 'soy'], 'milk and soy', 'milk, soy'],
  [['milk', 'eggs', 'soy'], 'milk, eggs and soy', 'milk, eggs, soy'],
])('%j is listed as “%s” and enumerated as “%s”', (words, inSentence, bare) => {
  expect([listed(words), enumerated(words)]).toEqual([inSentence, bare]);
});
