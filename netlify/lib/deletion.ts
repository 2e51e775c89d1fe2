import { retention } from '../../src/domain/retention.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { database } from './database.ts';
import { inBatches } from './in-batches.ts';

/** Erases the history that deleted companies, accounts and restaurants left behind. */
export const eraseDeleted = () => inBatches(() => resultOf(database().rpc('continue_erasing')));

/** Deletes what is past the time that the legal pages give it. */
export function deleteExpired(): Promise<void> {
  const periods = { lead_months: retention.leadMonths, log_days: retention.logDays };
  return inBatches(() => resultOf(database().rpc('continue_expiring', periods)));
}
