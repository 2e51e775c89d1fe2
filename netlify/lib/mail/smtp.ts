import { createTransport } from 'nodemailer';
import { cleanLine } from '../../../src/domain/text.ts';
import { settings } from '../settings.ts';
import { letterHtml, letterText, type Letter } from './letter.ts';

// nodemailer's own waits run to minutes, and a scheduled function gets 30 seconds.
const TIMEOUTS = {
  dnsTimeout: 4000,
  connectionTimeout: 4000,
  greetingTimeout: 5000,
  socketTimeout: 8000,
};

const MAX_REASON = 300;

/** Why a send failed, for an admin to read. It may name the recipient, so it is never logged. */
export function failureReason(error: unknown): string {
  return cleanLine(String(error instanceof Error ? error.message : error).slice(0, MAX_REASON));
}

export function smtpTransport(url: string) {
  return createTransport({ url, ...TIMEOUTS });
}

/** A retry keeps its Message-ID, so that an inbox can drop a copy it already has. */
export async function sendLetter(id: string, recipient: string, letter: Letter): Promise<void> {
  const { SMTP_URL, MAIL_FROM, SITE_URL } = settings();
  await smtpTransport(SMTP_URL).sendMail({
    from: MAIL_FROM,
    to: { name: '', address: recipient },
    replyTo: letter.replyTo,
    subject: letter.subject,
    messageId: `<${id}@${new URL(SITE_URL).hostname}>`,
    headers: { 'Auto-Submitted': 'auto-generated', ...letter.headers },
    text: letterText(letter),
    html: letterHtml(letter),
  });
}
