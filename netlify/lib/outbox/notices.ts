import { batchDeadline } from '../in-batches.ts';
import { deliverStaffMail } from '../mail/staff-channel.ts';
import { deliverPushes } from '../push/channel.ts';
import { keepUpWith } from './keep-up.ts';
import { sideBySide } from './side-by-side.ts';

function deliverNotices(queueing: Promise<unknown>, company?: string): Promise<void> {
  const run = { deadline: batchDeadline(), company };
  const pushes = deliverPushes(run, queueing);
  // A push that fails becomes a mail.
  const mails = keepUpWith(Promise.allSettled([queueing, pushes]), () => deliverStaffMail(run));
  return sideBySide([queueing, pushes, mails]);
}

/** Runs the chores that queue notices, and delivers both what was waiting and what they add. */
export const deliverNoticesAfter = (...chores: (() => Promise<unknown>)[]) =>
  deliverNotices(sideBySide(chores.map(async (chore) => chore())));

export const deliverNoticesOf = (company: string) => deliverNotices(Promise.resolve(), company);
