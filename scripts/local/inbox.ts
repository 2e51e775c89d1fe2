import path from 'node:path';
import { MailDev } from 'maildev';
import { freePort, HOST } from './listen.ts';

const MAX_KEPT = 5000;

/** A real SMTP server that delivers to a web page, and keeps its mail across restarts. */
export async function startInbox(dataDir: string, web: number) {
  const smtp = await freePort();
  const mailDirectory = path.join(dataDir, 'mail');
  const maildev = new MailDev({
    smtp,
    web,
    ip: HOST,
    webIp: HOST,
    mailDirectory,
    maxEmails: MAX_KEPT,
    silent: true,
  });
  await maildev.start();
  return {
    smtpUrl: `smtp://${HOST}:${smtp}`,
    inboxUrl: `http://${HOST}:${web}`,
    close: () => maildev.stop(),
  };
}
