import { refusalIn, troubleIn, type AuthTrouble, type Refusal } from '../../lib/auth.ts';

export const TROUBLES: Record<AuthTrouble, string> = {
  busy: 'Too many attempts have come from your network. Wait a minute, then try again.',
  'server-fault': 'Something went wrong on our side. Please try again shortly.',
  unreachable: 'We couldn’t reach the server. Check your connection, then try again.',
};

export const explainAuthFailure = (error: unknown, ...refusals: Refusal<string>[]) =>
  refusalIn(error, refusals) ?? TROUBLES[troubleIn(error)];
