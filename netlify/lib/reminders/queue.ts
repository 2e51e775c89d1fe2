import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';
import { inBatches } from '../in-batches.ts';
import { judging } from './judging.ts';

const BATCH_SIZE = 500;

/** A chore of the sweep. Those whom the database can decide for go first, since they cost least. */
export async function queueReminders(now?: number): Promise<void> {
  // The database's clock, unless one is given.
  const moment = now === undefined ? undefined : new Date(now).toISOString();
  const judge = judging(now ?? Date.now(), moment);
  let hasDue = true;
  await inBatches(async () => {
    if (!hasDue) return judge.nextPage();
    hasDue = (await resultOf(database().rpc('queue_reminders', { most: BATCH_SIZE, moment }))) > 0;
    return true;
  });
  if (judge.failures.length > 0) throw judge.failures[0];
}
