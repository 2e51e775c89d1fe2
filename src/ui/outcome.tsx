import type { ReactNode } from 'react';
import { ApiError } from '../lib/http.ts';
import { useSharedWords } from './shared-words.ts';

export function LoadFailure({
  what = '',
  failure,
  query,
}: {
  what?: string;
  failure?: string;
  query: { refetch: () => unknown };
}) {
  const words = useSharedWords();
  return (
    <p role="alert" className="notice error">
      {`${failure ?? words.notLoaded(what)} `}
      <button type="button" className="text-button" onClick={() => void query.refetch()}>
        {words.tryAgain}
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
  const words = useSharedWords();
  if (error) {
    return (
      <p
        role="alert"
        className="notice error"
      >{`${failure} ${error instanceof ApiError ? error.message : words.pleaseTryAgain}`}</p>
    );
  }
  return children ? (
    <p role="status" className="notice success">
      {children}
    </p>
  ) : null;
}
