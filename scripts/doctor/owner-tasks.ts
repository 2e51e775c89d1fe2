import { launchYearHasPassed } from '../../src/domain/leads/launch.ts';
import { retention } from '../../src/domain/retention.ts';
import { confirmed, founders, site, statistics } from '../../src/site.ts';
import { authMailSubjects } from './auth-mail.ts';

/** What only the owner can fill in or confirm. Each is settled in src/site.ts. */
export function ownerTasks(now: number): string[] {
  const unnamed = founders.filter(({ name }) => !name).map(({ role }) => role);
  const homePages = Object.entries(site.social).filter(
    ([, address]) => new URL(address).pathname === '/',
  );
  const unsourced = statistics
    .filter(({ source }) => !source)
    .map(({ figure, label }) => `${figure} ${label}`);

  const subjects = authMailSubjects();

  const tasks = [
    unnamed.length > 0 && `Founders: add a name and photo for the ${unnamed.join(' and the ')}.`,
    !site.company.postalAddress.trim() &&
      'Postal address: set company.postalAddress. The coupon cannot be sent without it, and the retake mail goes out without the address that marketing mail must carry.',
    homePages.length > 0 &&
      `Social links: ${homePages.map(([name]) => name).join(', ')} lead to the network's home page.`,
    launchYearHasPassed(now) &&
      `Launch year: ${site.launchYear} has passed, so the copy names no year. Set launchYear.`,
    unsourced.length > 0 &&
      !confirmed.unsourcedStatistics &&
      `Statistic: "${unsourced.join('", "')}" has no source. Add one, or set confirmed.unsourcedStatistics.`,
    !confirmed.legalReview &&
      'Legal review: have a lawyer read src/content/legal, then set confirmed.legalReview.',
    !confirmed.backups &&
      `Backups: Supabase's free plan gives you none, so take a paid plan or make your own. No plan's backup holds the photos, so copy those yourself. The legal pages promise that none is kept past ${retention.backupDays} days. Then set confirmed.backups.`,
    !confirmed.authMail &&
      `Auth mail: in Supabase's dashboard, paste both of supabase/templates, with the subjects "${subjects.confirmation}" (Confirm sign up) and "${subjects.recovery}" (Reset password). Then set confirmed.authMail.`,
    !confirmed.sameRegion &&
      'Region: Supabase should be where Netlify runs the functions, by default Ohio (us-east-2). Check both, then set confirmed.sameRegion.',
  ];
  return tasks.filter((task) => task !== false);
}
