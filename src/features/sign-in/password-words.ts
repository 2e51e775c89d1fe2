import { TROUBLES } from './auth-failure.ts';

export const PASSWORD_WORDS = {
  choose: 'Choose a password',
  label: 'New password',
  hint: (least: number) => `At least ${least} characters. Let your browser save it for next time.`,
  tooShort: (least: number) => `Use at least ${least} characters`,
  tooLong: 'Use a shorter password',
  /** `reason` is Auth's own, in English. */
  tooWeak: (reason: string) => reason,
  spent: 'This link has expired or was already used. Ask for a new one with Forgot password.',
  troubles: TROUBLES,
  set: 'Set Password',
  saving: 'Saving…',
  back: 'Back to login',
  done: 'Your password is set, and you are signed in.',
  next: 'Continue',
};

export type PasswordWords = typeof PASSWORD_WORDS;
