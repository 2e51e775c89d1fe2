import type { ReactNode } from 'react';
import { ApiError } from '../lib/http.ts';

export function LoadFailure({ what, query }: { what: string; query: { refetch: () => unknown } }) {
  return (
    <p role="alert" className="notice error">
      {`We couldn’t load ${what}. `}
      <button type="button" className="text-button" onClick={() => void query.refetch()}>
        Try again
      </button>
    </p>
  );
}

/** How an action went: its failure, with the server's reason when it gave one, or else `children`. */
export function Outcome({
  error,
  failure,
  children,
}: {
  error: Error | null;
  failure: string;
  children?: ReactNode;
}) {
  if (error) {
    return (
      <p
        role="alert"
        className="notice error"
      >{`${failure} ${error instanceof ApiError ? error.message : 'Please try again.'}`}</p>
    );
  }
  return children ? (
    <p role="status" className="notice success">
      {children}
    </p>
  ) : null;
}
