// A day is YYYY-MM-DD on a restaurant's own calendar.

export const DAY_MS = 86_400_000;

const calendars = new Map<string, Intl.DateTimeFormat>();

export function dayIn(timeZone: string, time: number): string {
  const calendar =
    calendars.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short', timeZone });
  calendars.set(timeZone, calendar);
  return calendar.format(time);
}

const DAY_TURNS_AT = 4;

const clocks = new Map<string, Intl.DateTimeFormat>();

/** The day turns at 4 a.m., so that a late shift is one day. The database has the same rule. */
export function restaurantDay(timeZone: string, time: number): string {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { hour: 'numeric', hourCycle: 'h23', timeZone });
  clocks.set(timeZone, clock);
  return addDays(dayIn(timeZone, time), Number(clock.format(time)) < DAY_TURNS_AT ? -1 : 0);
}

export function isDay(text: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && addDays(text, 0) === text;
}

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}
