import type { Tables } from '../../../src/lib/database-types.ts';
import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';
import { describeError, log } from '../log.ts';
import { letterFor } from './letters.ts';
import { retryDelay } from './retry-policy.ts';
import { failureReason, sendLetter } from './smtp.ts';

const BATCH_SIZE = 5;
/** No batch starts after this, which leaves a slow one time to end within a function's 30 seconds. */
const SWEEP_BUDGET_MS = 15_000;

/** Sends a mail that was just queued. It never rejects: whatever fails is left for the sweep. */
export async function sendQueued(mailId: string | null): Promise<void> {
  if (!mailId) return;
  try {
    await sendBatch({ max_count: 1, only_id: mailId });
  } catch (error) {
    log('error', 'mail left for the sweep', { mailId, ...describeError(error) });
  }
}

/** Tries an unsent mail again now, with a fresh set of retries, unless a sender holds it. */
export async function sendAgain(mailId: string): Promise<void> {
  const [mail] = await resultOf(database().rpc('reclaim_mail', { mail_id: mailId }));
  if (mail) await send(mail);
}

/** Sends what is due. Any number of these can run at once: each mail is claimed by one. */
export async function sendDueMail(): Promise<void> {
  const deadline = Date.now() + SWEEP_BUDGET_MS;
  let claimed = BATCH_SIZE;
  while (claimed === BATCH_SIZE && Date.now() < deadline) {
    claimed = await sendBatch({ max_count: BATCH_SIZE });
  }
}

async function sendBatch(claim: { max_count: number; only_id?: string }): Promise<number> {
  const batch = await resultOf(database().rpc('claim_mail', claim));
  await Promise.all(batch.map(send));
  return batch.length;
}

async function send({ id, kind, recipient, payload, attempts }: Tables<'outbox'>): Promise<void> {
  try {
    await sendLetter(id, recipient, letterFor(kind, payload));
  } catch (error) {
    const retrySeconds = retryDelay(attempts, error);
    log('warn', 'mail failed', {
      mailId: id,
      kind,
      attempts,
      retrySeconds,
      ...describeError(error),
    });
    const reason = failureReason(error);
    await resultOf(
      database().rpc('mark_mail_failed', { mail_id: id, reason, retry_seconds: retrySeconds }),
    );
    return;
  }
  await resultOf(database().rpc('mark_mail_sent', { mail_id: id }));
  log('info', 'mail sent', { mailId: id, kind, attempts });
}
