/** Hosted Supabase answers in ISO form; the embedded one as `2026-12-25 09:00:55.238+00`. */
export function toEpochMs(timestamp: string): number {
  return Date.parse(timestamp.replace(' ', 'T').replace(/([+-]\d\d)$/, '$1:00'));
}
