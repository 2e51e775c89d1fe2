const FIRST_DELAY_SECONDS = 10;
const MAX_DELAY_SECONDS = 60 * 60;
/** About three days of trying, which outlasts a weekend's outage. */
export const MAX_ATTEMPTS = 80;

/** Seconds until the next attempt, or nothing when it is time to give up. */
export function retryDelay(attempts: number): number | undefined {
  if (attempts >= MAX_ATTEMPTS) return undefined;
  return Math.min(MAX_DELAY_SECONDS, FIRST_DELAY_SECONDS * 2 ** (attempts - 1));
}
