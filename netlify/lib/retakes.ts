import * as z from 'zod/mini';
import { RETAKE_DAYS } from '../../src/domain/assessment/retake.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { site } from '../../src/site.ts';
import { database } from './database.ts';
import { inBatches } from './in-batches.ts';
import { log } from './log.ts';

const BATCH_SIZE = 200;

const batchSchema = z.object({ judged: z.number(), queued: z.number() });

/** A chore of the sweep: queues the mail of each retake that has come due. */
export function queueRetakes(): Promise<void> {
  const due = { after_days: RETAKE_DAYS.after, until_days: RETAKE_DAYS.until, most: BATCH_SIZE };
  return inBatches(async () => {
    const batch = await resultOf(database().rpc('queue_retakes', due));
    const { judged, queued } = z.parse(batchSchema, batch);
    // Held back until there is an address, the mail would miss its window with nobody the wiser.
    if (queued > 0 && !site.company.postalAddress.trim())
      log('warn', 'retake mail has no postal address', { queued });
    return judged === BATCH_SIZE;
  });
}
