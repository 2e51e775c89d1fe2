import { isRecord } from '../../../src/domain/is-record.ts';

const FIRST_DELAY_SECONDS = 10;
const MAX_DELAY_SECONDS = 60 * 60;
/** About three days of trying, which outlasts a weekend's outage. */
export const MAX_ATTEMPTS = 80;

/** Seconds until the next attempt, or nothing when the mail should be given up. */
export function retryDelay(attempts: number, error: unknown): number | undefined {
  if (attempts >= MAX_ATTEMPTS || isBadRecipient(error)) return undefined;
  return Math.min(MAX_DELAY_SECONDS, FIRST_DELAY_SECONDS * 2 ** (attempts - 1));
}

const BAD_ADDRESS = /^5\d\d[ -]#?5\.1\.\d+/;
/** 5.1.7 and 5.1.8 are about the sender, whom Postfix judges only at `RCPT TO`, also under 5.1.0. */
const BAD_SENDER = /^5\d\d[ -]#?5\.1\.[78]\b|sender address rejected/i;

/** Only a bad recipient is final. An owner can mend a quota, a sender or a password, so mail waits. */
function isBadRecipient(error: unknown): boolean {
  if (!isRecord(error) || error.command !== 'RCPT TO') return false;
  const reply = String(error.response);
  return BAD_ADDRESS.test(reply) && !BAD_SENDER.test(reply);
}
