import * as z from 'zod/mini';
import { contactSchema } from '../../../src/domain/leads/contact-message.ts';
import type { Letter } from './letter.ts';

/** Goes to the team, so it may quote the visitor. */
export function contactLetter(payload: unknown): Letter {
  const { name, email, subject, message } = z.parse(contactSchema, payload);
  return {
    subject: `Contact form: ${subject}`,
    heading: subject,
    replyTo: { name, address: email },
    blocks: [
      { type: 'paragraph', text: message },
      {
        type: 'note',
        text: `From ${name} <${email}>. Replying answers them. The address is not verified.`,
      },
    ],
  };
}
