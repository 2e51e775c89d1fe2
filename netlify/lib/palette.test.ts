import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { palette } from './palette.ts';

test.each(Object.entries(palette))('%s is the same colour as in the stylesheet', (name, colour) => {
  expect(readFileSync('src/styles/tokens.css', 'utf8')).toContain(`--${name}: ${colour};`);
});
