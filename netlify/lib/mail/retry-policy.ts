import { isRecord } from '../../../src/domain/is-record.ts';

const FIRST_DELAY_SECONDS = 10;
const MAX_DELAY_SECONDS = 60 * 60;
/** About three days of trying, which outlasts a weekend's outage. */
export const MAX_ATTEMPTS = 80;

/** Seconds until the next attempt, or nothing when the mail should be given up. */
export function retryDelay(attempts: number, error: unknown): number | undefined {
  if (attempts >= MAX_ATTEMPTS || isRejection(error)) return undefined;
  return Math.min(MAX_DELAY_SECONDS, FIRST_DELAY_SECONDS * 2 ** (attempts - 1));
}

/** A 5xx to this recipient or message. One to our sign-in or sender is ours to mend, so mail waits. */
function isRejection(error: unknown): boolean {
  if (!isRecord(error)) return false;
  return (
    Number(error.responseCode) >= 500 && (error.command === 'RCPT TO' || error.command === 'DATA')
  );
}
