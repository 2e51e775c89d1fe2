import type { Config } from '@netlify/functions';
import { retention } from '../../src/domain/retention.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { database } from '../lib/database.ts';
import { describeError, log } from '../lib/log.ts';
import { sendDueMail } from '../lib/mail/outbox.ts';
import { deployIfDue } from '../lib/publishing/deploy.ts';

const chores: Record<string, () => Promise<unknown>> = {
  mail: sendDueMail,
  publishing: deployIfDue,
  retention: () =>
    resultOf(
      database().rpc('enforce_retention', {
        lead_months: retention.leadMonths,
        log_days: retention.logDays,
      }),
    ),
  limits: () => resultOf(database().rpc('prune_rate_limits')),
};

/** One chore's failure does not stop the others. */
export default async function sweep(): Promise<Response> {
  const outcomes = await Promise.all(
    Object.entries(chores).map(async ([chore, run]) => {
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
