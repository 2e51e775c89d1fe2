import * as z from 'zod/mini';
import { couponPromise } from '../../../src/domain/leads/launch.ts';
import { site } from '../../../src/site.ts';
import { settings } from '../settings.ts';
import type { Letter } from './letter.ts';

const payloadSchema = z.object({ token: z.string() });

/** Answers a sign-up for an address that has unsubscribed. It holds nothing that the visitor typed. */
export function confirmCouponLetter(payload: unknown): Letter {
  const { token } = z.parse(payloadSchema, payload);
  return {
    subject: `Confirm your place on the ${site.name} Early Adopter list`,
    heading: 'Do you want the coupon?',
    blocks: [
      {
        type: 'paragraph',
        text:
          `This address was entered in the ${site.name} Early Adopter form, but it has ` +
          'unsubscribed from our email. We will not send the coupon unless you confirm.',
      },
      {
        type: 'button',
        label: 'Confirm my coupon',
        url: `${settings().SITE_URL}/earlyadopter/confirm?token=${token}`,
      },
      {
        type: 'paragraph',
        text: `That is all it takes. ${couponPromise(Date.now())} You stay unsubscribed from all other marketing.`,
      },
      { type: 'note', text: 'If that was not you, there is nothing you need to do.' },
    ],
  };
}
