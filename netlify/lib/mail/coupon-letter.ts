import * as z from 'zod/mini';
import { site } from '../../../src/site.ts';
import { settings } from '../settings.ts';
import type { Letter } from './letter.ts';

const payloadSchema = z.object({
  code: z.string(),
  postalAddress: z.string(),
  unsubscribeToken: z.string(),
});

export function couponLetter(payload: unknown): Letter {
  const { code, postalAddress, unsubscribeToken } = z.parse(payloadSchema, payload);
  const { SITE_URL, PUBLIC_API_BASE = SITE_URL } = settings();

  return {
    subject: `Your ${site.name} coupon: 3 months free`,
    heading: 'Thank you for being early',
    // One-click unsubscribe, RFC 8058.
    headers: {
      'List-Unsubscribe': `<${PUBLIC_API_BASE}/api/unsubscribe?token=${unsubscribeToken}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
    blocks: [
      {
        type: 'paragraph',
        text:
          'Here is the coupon we promised you, for 3 months of full access on a paid plan. ' +
          'While the trainer is free there is nowhere to enter it, so keep this email.',
      },
      { type: 'code', text: code },
      { type: 'button', label: `Go to ${site.name}`, url: SITE_URL },
      {
        type: 'note',
        text: `You are getting this because you signed up as an Early Adopter.\n${site.company.legalName}, ${postalAddress}`,
      },
      {
        type: 'link',
        label: 'Unsubscribe',
        url: `${SITE_URL}/unsubscribe?token=${unsubscribeToken}`,
      },
    ],
  };
}
