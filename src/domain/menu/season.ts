import { isDay } from '../days.ts';
import type { Faults } from './faults.ts';
import type { Season } from './item.ts';

export function isInSeason({ startsOn, endsOn }: Season, day: string): boolean {
  return (startsOn ?? day) <= day && day <= (endsOn ?? day);
}

/** An item is served on the days that both it and its menu are. */
export function overlap(a: Season, b: Season): Season {
  const inOrder = (key: keyof Season) => [a[key], b[key]].filter((day) => day !== null).sort();
  return { startsOn: inOrder('startsOn').at(-1) ?? null, endsOn: inOrder('endsOn')[0] ?? null };
}

export function seasonFaults({ startsOn, endsOn }: Season): Faults {
  const faults: Faults = {};
  if (startsOn && endsOn && endsOn < startsOn) faults.endsOn = { code: 'before_first_day' };
  if (startsOn && !isDay(startsOn)) faults.startsOn = { code: 'not_a_day' };
  if (endsOn && !isDay(endsOn)) faults.endsOn = { code: 'not_a_day' };
  return faults;
}
