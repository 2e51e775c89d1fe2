/**
 * A page's first use of `Intl` loads its data, which holds a slow phone for a twentieth of a second.
 * A page that will show a date calls this while its code is on the way and the phone is idle.
 */
export function loadLocaleData(): void {
  setTimeout(() => new Intl.DateTimeFormat('en-US', { timeZone: 'UTC' }).format());
}
