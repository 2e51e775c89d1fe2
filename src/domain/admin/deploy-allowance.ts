import { site } from '../../site.ts';
import type { PublishingStatus } from './publishing-status.ts';

const moment = new Intl.DateTimeFormat('en-US', {
  month: 'long',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZone: site.timeZone,
  timeZoneName: 'short',
});

export function describeAllowance({
  automaticThisMonth,
  monthlyCap,
  nextAutomaticAt,
}: PublishingStatus): string {
  if (monthlyCap === 0) return 'Automatic deploys are turned off.';
  const used = `${automaticThisMonth} of ${monthlyCap} automatic deploys used in the last 30 days.`;
  return nextAutomaticAt
    ? `${used} The next is possible on ${moment.format(nextAutomaticAt)}.`
    : used;
}
