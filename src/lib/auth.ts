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
export const thisPage = () =>
  returnAddress(import.meta.env.SITE, location.pathname, Date.now(), document.documentElement.lang);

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

export async function sendResetLink(email: string, onWait: () => void): Promise<void> {
  const auth = await loadAuth();
  await inTurn(() => auth.resetPasswordForEmail(email, { redirectTo: thisPage() }), onWait);
}

/** Auth's codes for turning down an email and password. */
export const WRONG_CREDENTIALS = [
  'invalid_credentials',
  'email_not_confirmed',
  'user_banned',
  'validation_failed',
];

/** A failure that is no fault of what the user gave. */
export type AuthTrouble = 'busy' | 'server-fault' | 'unreachable';

export type Refusal<Reason> = [codes: string[], reason: Reason];

/** A form names the codes that are about what the user gave, so nothing else is blamed on them. */
export function refusalIn<Reason>(error: unknown, refusals: Refusal<Reason>[]): Reason | undefined {
  const { code } = isRecord(error) ? error : {};
  return refusals.find(([codes]) => codes.includes(String(code)))?.[1];
}

export function troubleIn(error: unknown): AuthTrouble {
  const { status } = isRecord(error) ? error : {};
  if (status === 429) return 'busy';
  return status ? 'server-fault' : 'unreachable';
}
