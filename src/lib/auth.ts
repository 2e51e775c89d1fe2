import { isRecord } from '../domain/is-record.ts';
import { loadChunk } from './chunk-failure.ts';

/** The client is most of these pages' weight, and is not needed until a button is pressed. */
export async function loadAuth() {
  return (await loadChunk(import('./supabase.ts'))).supabase.auth;
}

/** The HTTP status behind an auth error. It is 0 when the server was not reached. */
export function statusOf(error: unknown): number {
  return isRecord(error) && typeof error.status === 'number' ? error.status : 0;
}

/** Words for the failures that are not the user's doing, where the usual message would mislead. */
export function explainAuthFailure(error: unknown): string | undefined {
  return statusOf(error) === 429
    ? 'Too many attempts have come from your network. Wait a minute, then try again.'
    : undefined;
}
