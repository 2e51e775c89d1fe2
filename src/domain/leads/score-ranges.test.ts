import { expect, test } from 'vitest';
import { bandOf } from '../assessment/bands.ts';
import { SCORE_RANGES } from './score-ranges.ts';

test('every score is in one range, which is its band in the report', () => {
  for (let tenths = 0; tenths <= 1000; tenths++) {
    const score = tenths / 10;
    const holding = SCORE_RANGES.filter(
      ({ from = 0, below = Infinity }) => score >= from && score < below,
    );
    expect(holding.map(({ band }) => band)).toEqual([bandOf(score)]);
  }
});
