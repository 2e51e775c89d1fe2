import * as z from 'zod/mini';
import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';
import { inBatches } from '../in-batches.ts';
import { log } from '../log.ts';

const claimSchema = z.object({
  notices: z.array(
    z.object({
      id: z.string(),
      kind: z.string(),
      attempts: z.number(),
      payload: z.unknown(),
      secondsLeft: z.number(),
      email: z.string(),
      /** Null for a mail, and for a push whose subscription has ended since it was queued. */
      subscription: z.nullable(
        z.object({
          endpoint: z.string(),
          keys: z.object({ p256dh: z.string(), auth: z.string() }),
        }),
      ),
    }),
  ),
  hasMore: z.boolean(),
});

export type Notice = z.infer<typeof claimSchema>['notices'][number];

/** A reason is logged, so it names nobody. 'gone' is a failure that ends the subscription too. */
export type Outcome =
  | { result: 'sent' }
  | { result: 'failed' | 'gone'; reason: string }
  | { result: 'retry'; reason: string; retrySeconds: number };

/** What one run delivers, and when it must stop starting batches. */
export interface Run {
  deadline: number;
  company?: string;
}

interface Lane {
  channel: 'push' | 'staff-mail';
  /** The host of a push service. */
  service?: string;
  /** How many are sent at once. */
  batchSize: () => number;
  /** It never rejects, and gives up waiting within about 10 seconds. */
  send: (notice: Notice) => Promise<Outcome>;
}

/** Two calls to the database for each batch. Any number can run at once: each row is claimed by one. */
export function deliverLane({ channel, service, batchSize, send }: Lane, run: Run): Promise<void> {
  return inBatches(async () => {
    const wanted = { by_channel: channel, most: batchSize(), service, company: run.company };
    const claimed = await resultOf(database().rpc('claim_notices', wanted));
    const { notices, hasMore } = z.parse(claimSchema, claimed);
    if (notices.length === 0) return hasMore;

    const outcomes = await Promise.all(
      notices.map(async (notice) => ({ id: notice.id, ...(await send(notice)) })),
    );
    await resultOf(database().rpc('settle_notices', { outcomes }));
    logBatch(channel, outcomes);
    return hasMore;
  }, run.deadline);
}

function logBatch(channel: string, outcomes: Outcome[]): void {
  const byReason = Map.groupBy(outcomes, (each) => ('reason' in each ? each.reason : undefined));
  for (const [reason, { length: count }] of byReason) {
    if (reason === undefined) log('info', `${channel} sent`, { count });
    else log('warn', `${channel} failed`, { count, reason });
  }
}
