import { retention } from '../../src/domain/retention.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { database } from './database.ts';
import { inBatches } from './in-batches.ts';

/** Only tidies: what has ended is shown to nobody, whether or not this has run. */
export function expireBriefings(): Promise<void> {
  const periods = { briefing_days: retention.briefingDays, special_days: retention.specialDays };
  return inBatches(() => resultOf(database().rpc('expire_briefings', periods)));
}
