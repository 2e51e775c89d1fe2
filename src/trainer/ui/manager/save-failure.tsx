import { explainFailure } from '../../words/failures.ts';

export function SaveFailure({ error }: { error: Error | null }) {
  return (
    error && (
      <p role="alert" className="notice error">
        {explainFailure(error)}
      </p>
    )
  );
}
