import type { Tables } from '../../../src/lib/database-types.ts';
import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';

export type Delivery = Pick<Tables<'outbox'>, 'id' | 'kind' | 'recipient' | 'payload' | 'attempts'>;

/** One channel's rows in the outbox. */
export interface Queue {
  /** Leases what is due to this caller alone. */
  claim(most: number, onlyId?: string): Promise<Delivery[]>;
  /** Leases an unsent one with a fresh set of retries, unless a sender holds it. */
  reclaim(id: string): Promise<Delivery[]>;
  markDelivered(id: string): Promise<void>;
  /** Without `retrySeconds` it is given up. */
  markFailed(id: string, reason: string, retrySeconds?: number): Promise<void>;
}

export const queueOf = (by_channel: string): Queue => ({
  claim: (max_count, only_id) =>
    resultOf(database().rpc('claim_deliveries', { by_channel, max_count, only_id })),
  reclaim: (delivery_id) =>
    resultOf(database().rpc('reclaim_delivery', { by_channel, delivery_id })),
  markDelivered: (delivery_id) =>
    resultOf(database().rpc('mark_delivered', { by_channel, delivery_id })),
  markFailed: (delivery_id, reason, retry_seconds) =>
    resultOf(
      database().rpc('mark_undelivered', { by_channel, delivery_id, reason, retry_seconds }),
    ),
});
