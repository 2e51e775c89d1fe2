import {
  inTurn,
  refusalIn,
  thisPage,
  troubleIn,
  WRONG_CREDENTIALS,
  type AuthTrouble,
  type Refusal,
} from '../../lib/auth.ts';
import { deviceLanguage } from '../../lib/device-language.ts';
import { supabase } from '../../lib/supabase.ts';
import { visitOrigin } from '../../lib/visit.ts';

export { sendResetLink } from '../../lib/auth.ts';

export type AuthFailure = AuthTrouble | 'no-match' | 'mail-too-soon' | 'no-such-address';

const failureAmong =
  (...refusals: Refusal<AuthFailure>[]) =>
  (error: unknown): AuthFailure =>
    refusalIn(error, refusals) ?? troubleIn(error);

/** `onWait` is called when the request has to wait for others from the same network. */
export function signIn(credentials: { email: string; password: string }, onWait: () => void) {
  return inTurn(() => supabase.auth.signInWithPassword(credentials), onWait);
}

export const whySignInFailed = failureAmong([WRONG_CREDENTIALS, 'no-match']);

interface NewAccount {
  email: string;
  joinCode?: string;
  /** Kept in the account, since the emailed link may be opened in another browser. */
  restaurant?: string;
}

export function signUp({ email, joinCode, restaurant }: NewAccount, onWait: () => void) {
  // The real password is chosen behind the emailed link, so whoever signs up with another
  // person's address never holds a password to their account.
  const password = `${crypto.randomUUID()}-Aa1`;
  const data = {
    join_code: joinCode,
    restaurant_name: restaurant || undefined,
    language: deviceLanguage(),
    terms_accepted_at: new Date().toISOString(),
    origin: joinCode ? undefined : visitOrigin(),
  };
  const options = { data, emailRedirectTo: thisPage() };
  return inTurn(async () => {
    const { error } = await supabase.auth.signUp({ email, password, options });
    // The answer is the same either way, so that it does not say who has an account.
    return error?.code === 'user_already_exists' ? { error: null } : { error };
  }, onWait);
}

export const whySignUpFailed = failureAmong(
  [['over_email_send_rate_limit'], 'mail-too-soon'],
  [['email_address_invalid', 'validation_failed'], 'no-such-address'],
);

/** Whoever is signed in. A user can edit what their account holds, so all but the address is unchecked. */
export async function readAccount() {
  const user = (await supabase.auth.getSession()).data.session?.user;
  const metadata: Record<string, unknown> = user?.user_metadata ?? {};
  return {
    email: user?.email ?? '',
    invitation: { code: metadata.join_code, at: metadata.invited_at },
    restaurant: metadata.restaurant_name,
  };
}

export const clearInvitation = () =>
  inTurn(() => supabase.auth.updateUser({ data: { join_code: '' } }));
