import * as z from 'zod/mini';
import { TEST_EVENT } from '../../../src/domain/webhooks/events.ts';
import { restSeconds } from '../../../src/domain/webhooks/rest.ts';
import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';
import type { Channel } from '../outbox/channel.ts';
import { guardedPost } from '../outbox/guarded-post.ts';
import type { Delivery } from '../outbox/queue.ts';
import { settings } from '../settings.ts';
import { explainError, explainStatus, GONE, Undelivered } from './failures.ts';
import { attemptSchema, signedRequest } from './request.ts';

async function send({ id }: Delivery): Promise<void> {
  const begun = await resultOf(database().rpc('begin_webhook_attempt', { delivery_id: id }));
  if (!begun) throw new Undelivered('It was erased.', true);
  const attempt = z.parse(attemptSchema, begun);
  // An admin is watching a test, and would not expect it again days later.
  const isTest = attempt.event.type === TEST_EVENT;
  const record = (answer?: number, rest_seconds?: number) =>
    resultOf(
      database().rpc('end_webhook_attempt', {
        delivery_id: id,
        tried_url: attempt.url,
        answer,
        rest_seconds,
      }),
    );

  const { status, headers } = await guardedPost(attempt.url, {
    ...signedRequest(id, attempt),
    allowPrivate: settings().ALLOW_PRIVATE_WEBHOOKS,
  }).catch(async (error: unknown) => {
    await record();
    throw new Undelivered(explainError(error), isTest);
  });

  await record(status, restSeconds(status, headers['retry-after'], Date.now()));
  if (status < 200 || status >= 300)
    throw new Undelivered(explainStatus(status), isTest || status === GONE);
}

export const webhook: Channel = {
  name: 'webhook',
  batchSize: 5,
  send,
  isFinal: (error) => error instanceof Undelivered && error.isFinal,
  explain: explainError,
  async lanes() {
    const endpoints = await resultOf(database().rpc('webhook_endpoints_due'));
    return endpoints.map(
      ({ id }) =>
        (max_count) =>
          resultOf(database().rpc('claim_webhooks', { endpoint_id: id, max_count })),
    );
  },
  queue: {
    reclaim: (delivery_id) => resultOf(database().rpc('reclaim_webhook', { delivery_id })),
  },
};
