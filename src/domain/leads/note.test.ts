import { expect, test } from 'vitest';
import { readNote } from './note.ts';

test.each([
  [' Called.\r\nKeen.\u0000\ud83c ', { note: 'Called.\nKeen.' }],
  ['<b>=1+1</b>', { note: '<b>=1+1</b>' }],
  [' \n\u200b', { error: 'Please write a note.' }],
])('%j is read as %j', (typed, read) => {
  expect(readNote(typed)).toEqual(read);
});

test('the limit counts characters as the database does', () => {
  expect(readNote('🍷'.repeat(2000))).toHaveProperty('note');
  expect(readNote('🍷'.repeat(2003))).toEqual({
    error: 'A note takes 2,000 characters. This one has 3 too many.',
  });
});
