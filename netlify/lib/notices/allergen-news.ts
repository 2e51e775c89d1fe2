import { retention } from '../../../src/domain/retention.ts';
import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';
import { inBatches } from '../in-batches.ts';

/** Queues the allergen changes that came too soon after a notice to go at once, and forgets old ones. */
export const announceAllergens = () =>
  inBatches(() =>
    resultOf(database().rpc('continue_announcing', { kept_days: retention.allergenChangeDays })),
  );
