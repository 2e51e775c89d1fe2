import { StoreError } from '../../lib/query-result.ts';

/** Someone else changed the menu first. */
const isOutdated = (error: unknown) => error instanceof StoreError && error.code === 'PT409';

/** Why a change was not saved, in words for the person who made it. */
export function explainFailure(error: unknown): string {
  const code = error instanceof StoreError ? error.code : '';
  if (error instanceof StoreError && code === 'PT422') return error.message;
  if (isOutdated(error))
    return 'The menu changed while you were working, so nothing was saved. Look it over, then try again.';
  if (code === '42501') return 'Nothing was saved: you no longer have access to this.';
  return 'We couldn’t confirm that this was saved. Check your connection, then try again.';
}
