import { confirmCouponLetter } from './confirm-coupon-letter.ts';
import { contactLetter } from './contact-letter.ts';
import { couponLetter } from './coupon-letter.ts';
import { leadAlertLetter } from './lead-alert-letter.ts';
import type { Letter } from './letter.ts';
import { reportLetter } from './report-letter.ts';
import { retakeLetter } from './retake-letter.ts';
import { welcomeLetter } from './welcome-letter.ts';

/** An outbox row's `kind`, mapped to what writes its mail from the row's `payload`. */
const writers: Record<string, (payload: unknown) => Letter> = {
  report: reportLetter,
  retake: retakeLetter,
  welcome: welcomeLetter,
  contact: contactLetter,
  coupon: couponLetter,
  'confirm-coupon': confirmCouponLetter,
  'lead-alert': leadAlertLetter,
};

export function letterFor(kind: string, payload: unknown): Letter {
  const write = writers[kind];
  if (!write) throw new Error(`There is no letter of the kind "${kind}".`);
  return write(payload);
}
