import { t } from '@lingui/core/macro';
import type { AuthFailure } from '../api/sign-in.ts';

const FAILURES: Record<AuthFailure, () => string> = {
  'no-match': () =>
    t`That email and password don’t match. If you are new, use the link in your confirmation email first.`,
  'mail-too-soon': () =>
    t`We can’t send another email just yet. Look in your inbox, or try again in a few minutes.`,
  'no-such-address': () => t`We can’t send email to that address. Check it, or use another.`,
  busy: () => t`Too many attempts have come from your network. Wait a minute, then try again.`,
  'server-fault': () => t`Something went wrong on our side. Please try again shortly.`,
  unreachable: () => t`We couldn’t reach the server. Check your connection, then try again.`,
};

export const explainAuthFailure = (failure: AuthFailure) => FAILURES[failure]();
