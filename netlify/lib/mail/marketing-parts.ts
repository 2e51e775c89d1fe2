import { site } from '../../../src/site.ts';
import { settings } from '../settings.ts';
import type { Block } from './letter.ts';

interface Marketing {
  /** Why this address gets the mail, as a sentence. */
  reason: string;
  postalAddress: string;
  unsubscribeToken: string;
}

/** What every marketing mail carries: who sent it and why, and two ways to stop it. */
export function marketingParts({ reason, postalAddress, unsubscribeToken }: Marketing) {
  const { SITE_URL, PUBLIC_API_BASE = SITE_URL } = settings();
  const sender = [site.company.legalName, postalAddress].filter(Boolean).join(', ');
  const footer: Block[] = [
    { type: 'note', text: `${reason}\n${sender}` },
    {
      type: 'link',
      label: 'Unsubscribe',
      url: `${SITE_URL}/unsubscribe?token=${unsubscribeToken}`,
    },
  ];
  // One-click unsubscribe, RFC 8058.
  const headers = {
    'List-Unsubscribe': `<${PUBLIC_API_BASE}/api/unsubscribe?token=${unsubscribeToken}>`,
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
  return { headers, footer };
}
