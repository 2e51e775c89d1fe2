import { couponPromise } from '../../../src/domain/leads/launch.ts';
import { site } from '../../../src/site.ts';
import { settings } from '../settings.ts';
import type { Letter } from './letter.ts';

/** Nobody has verified the address, so the mail holds nothing that the visitor typed. */
export function welcomeLetter(): Letter {
  const { SITE_URL } = settings();
  return {
    subject: `You are on the ${site.name} Early Adopter list`,
    heading: 'Your place is saved',
    blocks: [
      { type: 'paragraph', text: `Thank you for signing up. ${couponPromise(Date.now())}` },
      {
        type: 'paragraph',
        text:
          'That is the day paid plans open, and it has no date yet. You do not need to wait: ' +
          'the trainer is free today, with no card.',
      },
      { type: 'button', label: 'Start free with your menu', url: `${SITE_URL}/app/sign-up` },
      { type: 'link', label: 'Take the Free Assessment', url: `${SITE_URL}/assessment` },
      {
        type: 'note',
        text: `This address was entered in the ${site.name} Early Adopter form. If that was not you, tell us at ${SITE_URL}/contact and we will remove it.`,
      },
    ],
  };
}
