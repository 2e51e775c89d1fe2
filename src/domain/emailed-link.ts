import { isEmailAddress } from './email-address.ts';
import { asLanguage, type Language } from './language.ts';

/** The newest of these decides which team, if any, a new account is offered. */
export interface Invitation {
  /** Empty for someone who set out to start a restaurant of their own. */
  code: string;
  at: number;
}

export interface EmailedLink {
  tokenHash: string;
  email?: string;
  /** The path of the page that asked for the mail, or `/` when no page did. */
  askedFrom?: string;
  invitation?: Invitation;
  /** That page's language. */
  language?: Language;
}

/**
 * What a page gives Auth as its `redirectTo`, for the templates in supabase/templates to put in the
 * link. Unlike an account's metadata, it is taken afresh from a second sign-up.
 */
export function returnAddress(
  siteUrl: string,
  path: string,
  now: number,
  language: string,
): string {
  return `${new URL(path, siteUrl).href}?at=${now}-${language}`;
}

/** All but the token is a hint, and is missing where a project's templates do not add it. */
export function readEmailedLink({ search, hash }: { search: string; hash: string }): EmailedLink {
  const params = new URLSearchParams(search);
  // Hosted Auth escapes the address and the embedded one does not, so a + is never a space.
  const email = new URLSearchParams(hash.slice(1).replaceAll('+', '%2B')).get('email') ?? '';
  const from = /^https?:\/\/[^/]+([^?]*)(?:\?at=(\d+)(?:-(\w+))?)?/.exec(params.get('from') ?? '');
  const [, path = '', at, language] = from ?? [];
  const entry = /^\/app\/(?:join\/(\w+)|sign-up)\/?$/.exec(path);

  return {
    tokenHash: params.get('token_hash') ?? '',
    email: isEmailAddress(email) ? email : undefined,
    askedFrom: from ? path || '/' : undefined,
    invitation: entry && at ? { code: entry[1] ?? '', at: Number(at) } : undefined,
    language: asLanguage(language),
  };
}

/** `npm run admin` asks from no page, so only a link from the trainer leads back to the trainer. */
export function isAdminReset({ askedFrom }: EmailedLink): boolean {
  return askedFrom !== undefined && !/^\/app(\/|$)/.test(askedFrom);
}
