/** Someone who puts the phone away for less than this is still at the same table. */
const SAME_ERRAND_MS = 10 * 60_000;

export interface Arrival {
  /** The screen that the app was left on. */
  path: string;
  awayMs: number;
  isNewDay: boolean;
  isUnread: boolean;
}

/** Whether an app that comes into view turns to the briefing. It never leaves a lesson or its questions. */
export function turnsToBriefing({ path, awayMs, isNewDay, isUnread }: Arrival): boolean {
  if (!(isUnread || isNewDay) || /^\/(?:learn\/|tonight)/.test(path)) return false;
  return path === '/learn' || awayMs >= SAME_ERRAND_MS;
}
