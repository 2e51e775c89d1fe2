import type { Config } from '@netlify/functions';
import { resultOf } from '../../src/lib/query-result.ts';
import { sendDueAlerts } from '../lib/alerts.ts';
import { removeUnusedPictures } from '../lib/blog-pictures.ts';
import { expireBriefings } from '../lib/briefings.ts';
import { database } from '../lib/database.ts';
import { deleteExpired, eraseDeleted } from '../lib/deletion.ts';
import { describeError, log } from '../lib/log.ts';
import { announceAllergens } from '../lib/notices/allergen-news.ts';
import { queueWeeklyReports } from '../lib/notices/weekly-reports.ts';
import { channels } from '../lib/outbox/channels.ts';
import { deliverDue } from '../lib/outbox/deliver.ts';
import { deliverNoticesAfter } from '../lib/outbox/notices.ts';
import { removeUnusedPhotos } from '../lib/photos.ts';
import { deployIfDue } from '../lib/publishing/deploy.ts';
import { queueReminders } from '../lib/reminders/queue.ts';
import { queueRetakes } from '../lib/retakes.ts';
import { settleEveryone } from '../lib/study/settle.ts';

const chores: Record<string, () => Promise<unknown>> = {
  publishing: deployIfDue,
  alerts: sendDueAlerts,
  retakes: queueRetakes,
  notices: () => deliverNoticesAfter(queueReminders, announceAllergens, queueWeeklyReports),
  briefings: expireBriefings,
  study: settleEveryone,
  erasures: eraseDeleted,
  photos: removeUnusedPhotos,
  pictures: removeUnusedPictures,
  retention: deleteExpired,
  limits: () => resultOf(database().rpc('prune_rate_limits')),
};

/** Each channel and each chore runs beside the others, so none is stopped or held up by another. */
export default async function sweep(): Promise<Response> {
  const deliveries = channels.map((channel) => [channel.name, () => deliverDue(channel)] as const);
  const outcomes = await Promise.all(
    [...deliveries, ...Object.entries(chores)].map(async ([chore, run]) => {
      try {
        await run();
        return true;
      } catch (error) {
        log('error', 'sweep failed', { chore, ...describeError(error) });
        return false;
      }
    }),
  );
  return new Response(null, { status: outcomes.every(Boolean) ? 204 : 503 });
}

export const config: Config = { schedule: '*/5 * * * *' };
