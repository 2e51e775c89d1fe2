import { createContext, use } from 'react';
import { tooLong } from '../domain/form-fields.ts';
import { pluralOf } from '../domain/wording.ts';
import { CHUNK_FAILED } from '../lib/chunk-failure.ts';

const ENGLISH = {
  cancel: 'Cancel',
  close: 'Close',
  tryAgain: 'Try again',
  pleaseTryAgain: 'Please try again.',
  notLoaded: (what: string) => `We couldn’t load ${what}.`,
  opensInNewTab: '(opens in a new tab)',

  optional: '(optional)',
  leaveEmpty: 'Leave empty',
  tooLong,
  faultCount: (count: number) =>
    pluralOf(count, 'One thing needs your attention', `${count} things need your attention`),
  /** A fault that starts with this word does not say which field it means. */
  unnamedFault: 'Must',

  copyLink: 'Copy link',
  linkCopied: 'Link copied.',
  linkNotCopied:
    'Your browser would not copy it. The link is selected, so you can copy it yourself.',

  crashed: 'Unexpected Application Error!',
  codeFailed: CHUNK_FAILED,
  reload: 'Reload this page',
  backToHomepage: 'Back to homepage',

  email: 'Email',
  emailRequired: 'Email is required',
  password: 'Password',
  passwordRequired: 'Password is required',
  waitingForAuth: 'Many people are signing in from your network. We’ll keep trying for a minute.',
  forgotPassword: 'Forgot password?',
  resetNeedsEmail: 'Enter your email first, then click Forgot password.',
  resetSent: 'Password reset email sent (if the account exists).',
  resetFailed: 'Could not send reset email. Try again later.',
};

export type SharedWords = typeof ENGLISH;

/**
 * What the parts in this folder say of their own. The site leaves it in English, and so loads no
 * catalogue. The trainer provides its catalogue's words.
 */
export const SharedWordsContext = createContext(ENGLISH);

export const useSharedWords = () => use(SharedWordsContext);
