import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { MailDev } from 'maildev';
import { freePort, HOST } from './listen.ts';

const MAX_KEPT = 5000;

/** A real SMTP server that delivers to a web page, and keeps its mail across restarts. */
export async function startInbox(dataDir: string) {
  // The page keeps its port if it can, so that a tab left open still works after a restart.
  const portFile = path.join(dataDir, 'inbox-port');
  const web = await readFile(portFile, 'utf8')
    .then((last) => freePort(Number(last)))
    .catch(() => freePort());
  await writeFile(portFile, String(web));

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
