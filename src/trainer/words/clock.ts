import { t } from '@lingui/core/macro';
import { openHours, type ReminderHours } from '../../domain/reminders/hours.ts';
import { enumerated, locale } from './format.ts';

/** Monday first. */
export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];

/** "Mon". The year 2024 began on a Monday. */
export const weekdayName = (day: number) =>
  new Date(Date.UTC(2024, 0, day)).toLocaleDateString(locale(), {
    weekday: 'short',
    timeZone: 'UTC',
  });

/** "3:15 PM". */
export const formatTime = (time: string) =>
  new Date(`2024-01-01T${time}Z`).toLocaleTimeString(locale(), {
    timeStyle: 'short',
    timeZone: 'UTC',
  });

/** "Fri, Sat · 3:15 PM". */
export function scheduleOf(days: number[], time: string): string {
  const when = days.length === WEEKDAYS.length ? t`Every day` : enumerated(days.map(weekdayName));
  return `${when} · ${formatTime(time)}`;
}

/** Each as "8:00 AM – 10:00 PM". */
export const openStretches = (hours: ReminderHours) =>
  openHours(hours).map((stretch) => stretch.map(formatTime).join(' – '));
