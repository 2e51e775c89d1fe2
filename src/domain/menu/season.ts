import { isDay } from '../days.ts';
import type { FieldErrors } from '../form-fields.ts';
import type { Season } from './item.ts';

export function isInSeason({ startsOn, endsOn }: Season, day: string): boolean {
  return (startsOn ?? day) <= day && day <= (endsOn ?? day);
}

/** An item is served on the days that both it and its menu are. */
export function overlap(a: Season, b: Season): Season {
  const inOrder = (key: keyof Season) => [a[key], b[key]].filter((day) => day !== null).sort();
  return { startsOn: inOrder('startsOn').at(-1) ?? null, endsOn: inOrder('endsOn')[0] ?? null };
}

export function seasonFaults({ startsOn, endsOn }: Season): FieldErrors {
  const fields: FieldErrors = {};
  if (startsOn && endsOn && endsOn < startsOn) fields.endsOn = 'Must not be before the first day';
  if (startsOn && !isDay(startsOn)) fields.startsOn = 'Must be a date from the year 2000 on';
  if (endsOn && !isDay(endsOn)) fields.endsOn = 'Must be a date from the year 2000 on';
  return fields;
}
