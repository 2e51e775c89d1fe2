import { t } from '@lingui/core/macro';
import { failureOf } from '../api/failure.ts';
import { refusalWords } from './refusals.ts';

/** Why a change was not saved, in words for the person who made it. */
export function explainFailure(error: unknown): string {
  const failure = failureOf(error);
  switch (failure.kind) {
    case 'refused':
      return refusalWords(failure.code, failure.values) ?? failure.text;
    case 'outdated':
      return t`The menu changed while you were working, so nothing was saved. Look it over, then try again.`;
    case 'forbidden':
      return t`Nothing was saved: you no longer have access to this.`;
    case 'unconfirmed':
      return t`We couldn’t confirm that this was saved. Check your connection, then try again.`;
  }
}
