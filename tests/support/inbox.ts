import { expect } from 'playwright/test';

/** The mail in a running site's inbox for one address, the oldest first. */
export async function mailTo({ inboxUrl }, address) {
  const all = await (await fetch(`${inboxUrl}/api/email`)).json();
  return all
    .filter(({ to }) => to.some((recipient) => recipient.address === address))
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
}

export async function waitForMail(local, address, subject = /./) {
  const find = async () =>
    (await mailTo(local, address)).findLast((mail) => subject.test(mail.subject));
  await expect.poll(find, { timeout: 60_000 }).toBeDefined();
  return find();
}
