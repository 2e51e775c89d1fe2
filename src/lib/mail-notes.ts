import { isRecord } from '../domain/is-record.ts';

/** What a form's page says of a mail that waits for its address's daily limit. */
export function heldMailNote(mail: string, heldUntil: number): string {
  const when = new Intl.DateTimeFormat('en-US', {
    weekday: 'long',
    hour: 'numeric',
    minute: '2-digit',
  }).format(heldUntil);
  return `This address has reached our daily limit of three forms, so we will send ${mail} by about ${when}.`;
}

/**
 * What follows the promise of a coupon, given the answer to a sign-up. Anyone can type any address,
 * so the page states the rules, and only the mailbox learns which of them applies.
 */
export function signUpNote(answer: unknown): string {
  const rules =
    'Each address gets one coupon. If you unsubscribed before yours came, confirm with the link that we email you.';
  return isRecord(answer) && typeof answer.mailHeldUntil === 'number'
    ? `${rules} ${heldMailNote('any confirmation', answer.mailHeldUntil)}`
    : rules;
}
