import { retention } from '../../../src/domain/retention.ts';
import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';
import { inBatches } from '../in-batches.ts';

/** Queues the first marks that waited for a manager to pause, and forgets old changes. */
export const announceAllergens = () =>
  inBatches(() =>
    resultOf(database().rpc('continue_announcing', { kept_days: retention.allergenChangeDays })),
  );
