// When a restaurant lets its staff be reminded. A time is HH:MM on its clock. The database, which
// does the sending, has the same rule.

export interface ReminderHours {
  sendsReminders: boolean;
  /** Both are null when there are no set hours. */
  remindersFrom: string | null;
  remindersUntil: string | null;
  quietFrom: string;
  quietUntil: string;
}

const QUARTERS = 96;
/** The restaurant's day turns at 4 a.m. */
const FIRST_QUARTER = 16;

const twoDigits = (number: number) => String(number).padStart(2, '0');

/** Every time that can be chosen, in the order of a restaurant's day. */
export const TIMES = Array.from({ length: QUARTERS }, (_, index) => {
  const quarter = (index + FIRST_QUARTER) % QUARTERS;
  return `${twoDigits(Math.floor(quarter / 4))}:${twoDigits((quarter % 4) * 15)}`;
});

const isBetween = (time: string, from: string, until: string) =>
  from <= until ? time >= from && time < until : time >= from || time < until;

const isQuiet = ({ quietFrom, quietUntil }: ReminderHours, time: string) =>
  isBetween(time, quietFrom, quietUntil);

function allows(hours: ReminderHours, time: string): boolean {
  const { remindersFrom: from, remindersUntil: until } = hours;
  return !isQuiet(hours, time) && (from === null || until === null || isBetween(time, from, until));
}

/** The allowed time of the same day that is nearest to this one, and of two the earlier. */
export function nearestAllowed(hours: ReminderHours, time: string): string | undefined {
  const distance = (other: string) => Math.abs(TIMES.indexOf(other) - TIMES.indexOf(time));
  return TIMES.filter((one) => allows(hours, one)).sort((a, b) => distance(a) - distance(b))[0];
}

/** The stretches in which a reminder may go. With no limit at all, that is one which ends as it began. */
export function openHours(hours: ReminderHours): [from: string, until: string][] {
  const isOpen = TIMES.map((time) => allows(hours, time));
  if (isOpen.every(Boolean)) return [['04:00', '04:00']];
  const opens = TIMES.filter((_, index) => isOpen[index] && !isOpen.at(index - 1));
  const closes = TIMES.filter((_, index) => !isOpen[index] && isOpen.at(index - 1));
  // One that is open as the day turns has the day's first closing.
  const shift = Number(isOpen.at(-1));
  return opens.map((from, index) => [from, closes[(index + shift) % closes.length] ?? from]);
}

/** The quarter hour that this moment is in, on that clock. */
export const timeIn = (timeZone: string, now: number) =>
  new Intl.DateTimeFormat('en-GB', { timeStyle: 'short', hourCycle: 'h23', timeZone }).format(
    now - (now % 900_000),
  );
