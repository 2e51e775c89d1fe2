import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearestAllowed, openHours, timeIn, TIMES } from './hours.ts';

const time = fc.constantFrom(...TIMES);
const anyHours = fc
  .tuple(time, time, fc.option(fc.tuple(time, time)))
  .map(([quietFrom, quietUntil, set]) => ({
    sendsReminders: true,
    quietFrom,
    quietUntil,
    remindersFrom: set?.[0] ?? null,
    remindersUntil: set?.[1] ?? null,
  }));

test('the stretches that are shown hold just the times that stay as chosen', async () => {
  await fc.assert(
    fc.property(anyHours, (hours) => {
      const twoDays = [...TIMES, ...TIMES];
      const shown = openHours(hours).flatMap(([from, until]) => {
        const start = twoDays.indexOf(from);
        return twoDays.slice(start, twoDays.indexOf(until, start + 1));
      });
      const kept = TIMES.filter((one) => nearestAllowed(hours, one) === one);
      expect(shown.sort()).toEqual(kept.sort());
    }),
  );
});

test.each([
  ['Asia/Kathmandu', '2027-03-01T10:14Z', '15:45'],
  ['America/Los_Angeles', '2027-03-01T08:05Z', '00:00'],
])('in %s, %s is in the quarter from %s', (zone, moment, quarter) => {
  expect(timeIn(zone, Date.parse(moment))).toBe(quarter);
});
