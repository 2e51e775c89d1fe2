import { expect } from 'playwright/test';

/** The mail in a running site's inbox for one address, the oldest first. */
export async function mailTo({ inboxUrl }, address) {
  const query = new URLSearchParams({ 'to.address': address });
  const found = await (await fetch(`${inboxUrl}/api/email?${query}`)).json();
  return found.sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
}

export async function waitForMail(local, address, subject = /./) {
  let latest;
  const find = async () =>
    (latest = (await mailTo(local, address)).findLast((mail) => subject.test(mail.subject)));
  await expect.poll(find, { timeout: 60_000, intervals: [50, 100, 250] }).toBeDefined();
  return latest;
}
