import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';
import { describeError, log } from '../log.ts';
import { deliverAgain, deliverDue } from '../outbox/deliver.ts';
import { Refusal } from '../refusal.ts';
import { webhook } from './channel.ts';

/** Delivers the events that a form just queued. It never rejects. */
export async function deliverNewEvents(): Promise<void> {
  try {
    await deliverDue(webhook);
  } catch (error) {
    log('error', 'webhook left for the sweep', describeError(error));
  }
}

/** Sends one for an admin, even to a paused endpoint, and answers with how it went. */
export async function deliverNow(id: string): Promise<{ sent: boolean; reason: string | null }> {
  const wasTried = await deliverAgain(webhook, id);
  const outcome = await resultOf(
    database()
      .from('outbox')
      .select('status, last_error')
      .eq('id', id)
      .eq('channel', webhook.name)
      .maybeSingle(),
  );
  if (!outcome) throw new Refusal(404, 'That delivery is no longer held.');
  return { sent: outcome.status === 'sent', reason: wasTried ? outcome.last_error : null };
}
