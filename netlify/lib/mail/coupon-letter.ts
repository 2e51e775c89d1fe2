import * as z from 'zod/mini';
import { site } from '../../../src/site.ts';
import { settings } from '../settings.ts';
import type { Letter } from './letter.ts';
import { marketingParts } from './marketing-parts.ts';

const payloadSchema = z.object({
  code: z.string(),
  postalAddress: z.string(),
  unsubscribeToken: z.string(),
});

export function couponLetter(payload: unknown): Letter {
  const { code, ...marketing } = z.parse(payloadSchema, payload);
  const reason = 'You are getting this because you signed up as an Early Adopter.';
  const { headers, footer } = marketingParts({ ...marketing, reason });

  return {
    subject: `Your ${site.name} coupon: 3 months free`,
    heading: 'Thank you for being early',
    headers,
    blocks: [
      {
        type: 'paragraph',
        text:
          'Here is the coupon we promised you, for 3 months of full access on a paid plan. ' +
          'While the trainer is free there is nowhere to enter it, so keep this email.',
      },
      { type: 'code', text: code },
      { type: 'button', label: `Go to ${site.name}`, url: settings().SITE_URL },
      ...footer,
    ],
  };
}
