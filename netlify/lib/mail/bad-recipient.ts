import { isRecord } from '../../../src/domain/is-record.ts';

const BAD_ADDRESS = /^5\d\d[ -]#?5\.1\.\d+/;
/** 5.1.7 and 5.1.8 are about the sender, whom Postfix judges only at `RCPT TO`, also under 5.1.0. */
const BAD_SENDER = /^5\d\d[ -]#?5\.1\.[78]\b|sender address rejected/i;

/** Only a bad recipient is final. An owner can mend a quota, a sender or a password, so mail waits. */
export function isBadRecipient(error: unknown): boolean {
  if (!isRecord(error) || error.command !== 'RCPT TO') return false;
  const reply = String(error.response);
  return BAD_ADDRESS.test(reply) && !BAD_SENDER.test(reply);
}
