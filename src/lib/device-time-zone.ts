import { knownTimeZone } from '../domain/dates.ts';

/** A browser that cannot tell its zone gives a name, "Etc/Unknown", that it refuses itself. */
export function deviceTimeZone(): string | undefined {
  return knownTimeZone(Intl.DateTimeFormat().resolvedOptions().timeZone);
}
