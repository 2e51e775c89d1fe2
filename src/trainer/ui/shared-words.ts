import { plural, t } from '@lingui/core/macro';
import type { SharedWords } from '../../ui/shared-words.ts';

/** The catalogue's words for the parts that the trainer shares with the site. */
export const sharedWords = (): SharedWords => ({
  cancel: t`Cancel`,
  close: t`Close`,
  tryAgain: t`Try again`,
  pleaseTryAgain: t`Please try again.`,
  notLoaded: (what) => t`We couldn’t load ${what}.`,
  opensInNewTab: t`(opens in a new tab)`,

  optional: t`(optional)`,
  leaveEmpty: t`Leave empty`,
  tooLong: (max) => t`Must be at most ${max} characters`,
  faultCount: (count) =>
    plural(count, { one: 'One thing needs your attention', other: '# things need your attention' }),
  unnamedFault: t({
    message: 'Must',
    comment: 'The first word of each fault that names no field. A summary adds the field’s label.',
  }),

  copyLink: t`Copy link`,
  linkCopied: t`Link copied.`,
  linkNotCopied: t`Your browser would not copy it. The link is selected, so you can copy it yourself.`,

  crashed: t`Unexpected Application Error!`,
  codeFailed: t`Loading chunk failed`,
  reload: t`Reload this page`,
  backToHomepage: t`Back to homepage`,

  email: t`Email`,
  emailRequired: t`Email is required`,
  password: t`Password`,
  passwordRequired: t`Password is required`,
  waitingForAuth: t`Many people are signing in from your network. We’ll keep trying for a minute.`,
  forgotPassword: t`Forgot password?`,
  resetNeedsEmail: t`Enter your email first, then click Forgot password.`,
  resetSent: t`Password reset email sent (if the account exists).`,
  resetFailed: t`Could not send reset email. Try again later.`,
});
