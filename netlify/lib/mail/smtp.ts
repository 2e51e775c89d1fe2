import ipaddr from 'ipaddr.js';
import { createTransport, type Transporter } from 'nodemailer';
import { isRecord } from '../../../src/domain/is-record.ts';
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

/** What to mend, by the command that was refused. */
const REMEDIES: Record<string, string> = {
  STARTTLS:
    'The server would not start TLS, so the password was not sent. Check the port in SMTP_URL, or use smtps://.',
  AUTH: 'Check the user and password in SMTP_URL.',
  MAIL: 'Check your mail service’s quota, and that it has verified MAIL_FROM.',
  DATA: 'Check your mail service’s quota, and that it has verified MAIL_FROM.',
};

/** Why a send failed, for an admin to read. It may name the recipient, so it is never logged. */
export function failureReason(error: unknown): string {
  if (String(error).includes('wrong version number'))
    return 'The server does not begin with TLS. In SMTP_URL, port 587 takes smtp:// and 465 takes smtps://.';
  const reason = String(error instanceof Error ? error.message : error).slice(0, MAX_REASON);
  const isRefusal = isRecord(error) && Number(error.responseCode) >= 500;
  const remedy = isRefusal && REMEDIES[String(error.command).replace(/ .*/, '')];
  return cleanLine(remedy ? `${reason.replace(/\.$/, '')}. ${remedy}` : reason);
}

function isThisMachine({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$/g, '').toLowerCase();
  return (
    host === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback')
  );
}

/** Without `requireTLS`, nodemailer signs in in the clear to a server that offers no STARTTLS. */
function transportOptions(address: string) {
  const url = new URL(address);
  // In the address, because nodemailer lets its query override any other option.
  if ((url.username || url.password) && !isThisMachine(url))
    url.searchParams.set('requireTLS', 'true');
  return { url: url.href, ...TIMEOUTS };
}

export const smtpTransport = (address: string) => createTransport(transportOptions(address));

/** Keeps its connections until it is closed. It tries nothing twice, which is the outbox's job. */
export const smtpPool = (maxConnections: number) =>
  createTransport({
    ...transportOptions(settings().SMTP_URL),
    pool: true,
    maxConnections,
    maxRequeues: 0,
  });

/** A retry keeps its Message-ID, so that an inbox can drop a copy it already has. */
export async function sendLetter(
  id: string,
  recipient: string,
  letter: Letter,
  transport: Pick<Transporter, 'sendMail'> = smtpTransport(settings().SMTP_URL),
): Promise<void> {
  const { MAIL_FROM, SITE_URL } = settings();
  await transport.sendMail({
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
