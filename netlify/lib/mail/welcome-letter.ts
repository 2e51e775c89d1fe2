import * as z from 'zod/mini';
import { couponPromise } from '../../../src/domain/leads/launch.ts';
import { site } from '../../../src/site.ts';
import { settings } from '../settings.ts';
import type { Block, Letter } from './letter.ts';

const payloadSchema = z.object({ hadCoupon: z.optional(z.boolean()) });

function couponNews(hadCoupon = false): Block[] {
  const texts = hadCoupon
    ? [
        'Thank you for signing up. Each address gets one coupon, and we have already emailed ' +
          'yours, so no other will follow.',
        'The trainer is free today, with no card.',
      ]
    : [
        `Thank you for signing up. ${couponPromise(Date.now())}`,
        'That is the day paid plans open, and it has no date yet. You do not need to wait: ' +
          'the trainer is free today, with no card.',
      ];
  return texts.map((text) => ({ type: 'paragraph', text }));
}

/** Nobody has verified the address, so the mail holds nothing that the visitor typed. */
export function welcomeLetter(payload: unknown): Letter {
  const { hadCoupon } = z.parse(payloadSchema, payload);
  const { SITE_URL } = settings();
  return {
    subject: `You are on the ${site.name} Early Adopter list`,
    heading: 'Your place is saved',
    blocks: [
      ...couponNews(hadCoupon),
      { type: 'button', label: 'Start free with your menu', url: `${SITE_URL}/app/sign-up` },
      { type: 'link', label: 'Take the Free Assessment', url: `${SITE_URL}/assessment` },
      {
        type: 'note',
        text: `This address was entered in the ${site.name} Early Adopter form. If that was not you, tell us at ${SITE_URL}/contact and we will remove it.`,
      },
    ],
  };
}
