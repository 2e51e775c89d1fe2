import { t } from '@lingui/core/macro';
import { MenuFileError } from '../../../menu-reader/refusal.ts';
import { explainFileRefusal } from '../../words/manager/file-refusals.ts';

export function ReadFailure({ error }: { error: Error | null }) {
  return (
    error && (
      <p role="alert" className="notice error">
        {error instanceof MenuFileError
          ? explainFileRefusal(error.refusal)
          : t`We couldn’t read this file. Save it again as a PDF, CSV or xlsx, or paste its text.`}
      </p>
    )
  );
}
