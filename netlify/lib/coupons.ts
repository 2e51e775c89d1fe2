import { randomUUID } from 'node:crypto';
import { NO_POSTAL_ADDRESS } from '../../src/domain/admin/coupon.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { site } from '../../src/site.ts';
import { database } from './database.ts';
import { couponLetter } from './mail/coupon-letter.ts';
import { letterHtml } from './mail/letter.ts';
import { failureReason, sendLetter } from './mail/smtp.ts';
import { Refusal } from './refusal.ts';

function sendableCoupon(code: string) {
  const postalAddress = site.company.postalAddress.trim();
  if (!postalAddress) throw new Refusal(409, NO_POSTAL_ADDRESS);
  return { code, postalAddress };
}

export function previewCoupon(code: string) {
  const postalAddress = site.company.postalAddress || '(no postal address yet)';
  const letter = couponLetter({ code, postalAddress, unsubscribeToken: 'preview' });
  return { subject: letter.subject, html: letterHtml(letter) };
}

/** Not through the outbox: the admin is waiting to hear whether mail works. */
export async function sendTestCoupon(code: string, address: string): Promise<void> {
  const coupon = sendableCoupon(code);
  const unsubscribeToken = await resultOf(database().rpc('unsubscribe_token', { address }));
  const letter = couponLetter({ ...coupon, unsubscribeToken });
  try {
    await sendLetter(randomUUID(), address, { ...letter, subject: `[Test] ${letter.subject}` });
  } catch (error) {
    throw new Refusal(502, `The mail server did not take the test: ${failureReason(error)}`);
  }
}

/** Queues the coupon for each early adopter who has not had it, afresh where it failed, and resolves with their number. */
export function queueCoupons(code: string): Promise<number> {
  return resultOf(database().rpc('queue_coupons', { coupon: sendableCoupon(code) }));
}
