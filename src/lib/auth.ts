import type { AuthError } from '@supabase/supabase-js';
import { returnAddress } from '../domain/emailed-link.ts';
import { isRecord } from '../domain/is-record.ts';
import { loadChunk } from './chunk-failure.ts';

const WAIT_MS = 10_000;
const MAX_WAITS = 6;

/** The client is most of these pages' weight, and is not needed until a button is pressed. */
export async function loadAuth() {
  return (await loadChunk(import('./supabase.ts'))).supabase.auth;
}

/** For a mail's link to remember this page. Auth drops an address that is not on its Site URL. */
export const thisPage = () => returnAddress(import.meta.env.SITE, location.pathname, Date.now());

export type AuthRequest = () => Promise<{ error: AuthError | null }>;

/**
 * Supabase takes about 30 requests of a kind at once from one address, and a whole team on the
 * restaurant's wifi is one address. This waits its turn, and throws any other error.
 */
export async function inTurn(request: AuthRequest, onWait?: () => void): Promise<void> {
  for (let waits = 0; ; waits += 1) {
    const { error } = await request();
    if (!error) return;
    // Waiting a minute does not renew the hour's allowance of mail.
    const isBusy = error.status === 429 && error.code !== 'over_email_send_rate_limit';
    if (!isBusy || waits === MAX_WAITS) throw error;
    onWait?.();
    await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
  }
}

/** Auth's codes for turning down an email and password. */
export const WRONG_CREDENTIALS = [
  'invalid_credentials',
  'email_not_confirmed',
  'user_banned',
  'validation_failed',
];

type Refusal = [codes: string[], words: string];

/**
 * Why a request to Auth failed. A form names the codes that are about what the user gave, so that
 * nothing else is ever blamed on them.
 */
export function explainAuthFailure(error: unknown, ...refusals: Refusal[]): string {
  const { code, status } = isRecord(error) ? error : {};
  const refusal = refusals.find(([codes]) => codes.includes(String(code)));
  if (refusal) return refusal[1];
  if (status === 429)
    return 'Too many attempts have come from your network. Wait a minute, then try again.';
  return status
    ? 'Something went wrong on our side. Please try again shortly.'
    : 'We couldn’t reach the server. Check your connection, then try again.';
}
