import { isRecord } from '../../../src/domain/is-record.ts';
import { describeError } from '../log.ts';
import { noticeLetter } from '../notices/notice-letter.ts';
import { deliverLane, type Notice, type Outcome, type Run } from '../outbox/notice-lane.ts';
import { retryDelay } from '../outbox/retry-policy.ts';
import { isBadRecipient } from './bad-recipient.ts';
import { sendLetter, smtpPool } from './smtp.ts';

/** Few enough to leave a mail service room for the leads' mail, which has connections of its own. */
const CONNECTIONS = 8;

/** Codes only, since a mail server's words may name the recipient. */
function failure(error: unknown, attempts: number): Outcome {
  const { error: name, code } = describeError(error);
  const reason = [code ?? name, isRecord(error) && error.responseCode].filter(Boolean).join(' ');
  const retrySeconds = isBadRecipient(error) ? undefined : retryDelay(attempts);
  return retrySeconds ? { result: 'retry', reason, retrySeconds } : { result: 'failed', reason };
}

export async function deliverStaffMail(run: Run): Promise<void> {
  const pool = smtpPool(CONNECTIONS);
  async function send({ id, email, payload, attempts }: Notice): Promise<Outcome> {
    try {
      await sendLetter(id, email, noticeLetter(payload), pool);
      return { result: 'sent' };
    } catch (error) {
      return failure(error, attempts);
    }
  }
  await deliverLane({ channel: 'staff-mail', batchSize: () => CONNECTIONS, send }, run).finally(
    () => pool.close(),
  );
}
