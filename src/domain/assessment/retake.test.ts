import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { byCategory } from './categories.ts';
import { outlook } from './outlook.ts';
import { compare, retakeVerdict, signed } from './retake.ts';
import { withOverall } from './scoring.ts';

const anyScores = fc.record(byCategory(() => fc.integer({ min: 0, max: 100 }))).map(withOverall);
const tenths = (score) => Math.round(score * 10);

test('the projection is the one that the earlier report showed, and the change is exact', async () => {
  await fc.assert(
    fc.property(anyScores, anyScores, (earlier, later) => {
      const [shown, today] = [earlier, later].map((scores) => outlook(scores, 'typical'));
      const { overall, rows } = compare(earlier, later);
      for (const [index, row] of [overall, ...rows].entries()) {
        const { current, projected } = [shown.overall, ...shown.rows][index];
        const now = [today.overall, ...today.rows][index].current;
        expect(row).toMatchObject({ before: current, projected, now });
        expect(tenths(row.change)).toBe(tenths(now) - tenths(current));
      }
    }),
  );
});

test.each([
  [70.2, 3.5, 'Your score rose from 66.7 to 70.2. That is 5.8 points below the 76.0 projected.'],
  [80, 13.3, 'Your score rose from 66.7 to 80.0. That is 4.0 points above the 76.0 projected.'],
  [76, 9.3, 'Your score rose from 66.7 to 76.0. That is level with the earlier projection.'],
  [66.7, 0, 'Your score stayed at 66.7. That is 9.3 points below the 76.0 projected.'],
  [60.5, -6.2, 'Your score fell from 66.7 to 60.5. That is 15.5 points below the 76.0 projected.'],
])('a retake that scores %d is told so', (now, change, words) => {
  expect(retakeVerdict({ before: 66.7, projected: 76, now, change })).toBe(words);
});

test('a change carries its sign, and none has none', () => {
  expect([signed(4), signed(-2.5, 1), signed(0), signed(-0, 1)]).toEqual([
    '+4',
    '−2.5',
    '0',
    '0.0',
  ]);
});
