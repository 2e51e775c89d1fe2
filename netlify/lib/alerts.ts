import { setTimeout } from 'node:timers/promises';
import * as z from 'zod/mini';
import { alertTiming } from '../../src/domain/admin/alerts.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { site } from '../../src/site.ts';
import { database } from './database.ts';
import { describeError, log } from './log.ts';
import { mail } from './mail/channel.ts';
import { deliverQueued } from './outbox/deliver.ts';

const outcomeSchema = z.object({ mail_ids: z.array(z.string()), gathering: z.boolean() });

/** Mails each admin whose alert is due, and says whether a burst is still being gathered. */
export async function sendDueAlerts(): Promise<boolean> {
  const timing = { ...alertTiming, timeZone: site.timeZone };
  const { mail_ids, gathering } = z.parse(
    outcomeSchema,
    await resultOf(database().rpc('queue_lead_alerts', { timing })),
  );
  await Promise.all(mail_ids.map((id) => deliverQueued(mail, id)));
  return gathering;
}

/** Every lead of a burst waits out the quiet, and the last one's function sends the mail. */
export async function alertOnceQuiet(): Promise<void> {
  try {
    if (!(await sendDueAlerts())) return;
    await setTimeout(alertTiming.quietSeconds * 1000);
    await sendDueAlerts();
  } catch (error) {
    log('error', 'alert left for the sweep', describeError(error));
  }
}
