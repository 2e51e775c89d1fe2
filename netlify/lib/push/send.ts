import { generateRequestDetails } from 'web-push';
import { restSeconds } from '../../../src/domain/webhooks/rest.ts';
import { describeError } from '../log.ts';
import { pushMessage } from '../notices/push-message.ts';
import { guardedPost, isRefusedAddress } from '../outbox/guarded-post.ts';
import type { Notice, Outcome } from '../outbox/notice-lane.ts';
import { retryDelay } from '../outbox/retry-policy.ts';
import { settings } from '../settings.ts';
import { explainError } from '../webhooks/failures.ts';
import { hasAllowedScheme } from './subscription.ts';
import type { vapidSigner } from './vapid.ts';

const TIMEOUT_MS = 8000;
/** About three sweeps. After that a mail is the quicker way. */
const MAX_ATTEMPTS = 4;
const GONE = [404, 410];
const WORTH_ANOTHER_TRY = [408, 429];

const failed = (reason: string): Outcome => ({ result: 'failed', reason });

function later({ attempts, secondsLeft }: Notice, reason: string, askedSeconds = 0): Outcome {
  const retrySeconds = Math.max(retryDelay(attempts) ?? 0, askedSeconds);
  return attempts < MAX_ATTEMPTS && retrySeconds < secondsLeft
    ? { result: 'retry', reason, retrySeconds }
    : failed(reason);
}

async function post(notice: Notice, address: string, request: Encrypted): Promise<Outcome> {
  try {
    const { status, headers } = await guardedPost(address, {
      ...request,
      allowPrivate: settings().ALLOW_PRIVATE_WEBHOOKS,
      timeoutMs: TIMEOUT_MS,
    });
    if (status >= 200 && status < 300) return { result: 'sent' };
    const reason = `It answered ${status}.`;
    if (GONE.includes(status)) return { result: 'gone', reason };
    if (status < 500 && !WORTH_ANOTHER_TRY.includes(status)) return failed(reason);
    return later(notice, reason, restSeconds(status, headers['retry-after'], Date.now()));
  } catch (error) {
    const reason = explainError(error);
    return isRefusedAddress(error) ? failed(reason) : later(notice, reason);
  }
}

type Encrypted = Pick<Parameters<typeof guardedPost>[1], 'headers' | 'body'>;

/** The library encrypts and the guard posts, since a subscription's address is a user's input. */
export async function sendPush(
  notice: Notice,
  sign: ReturnType<typeof vapidSigner>,
): Promise<Outcome> {
  const { subscription, payload, secondsLeft, kind } = notice;
  if (!sign) return failed('This site has no VAPID keys.');
  if (!subscription) return failed('The subscription has ended.');
  try {
    const url = new URL(subscription.endpoint);
    if (!hasAllowedScheme(url)) return failed('Its address does not start with https://.');
    const request = generateRequestDetails(subscription, JSON.stringify(pushMessage(payload)), {
      TTL: secondsLeft,
      // A dozing phone is woken only for this.
      urgency: kind === 'push.allergens' ? 'high' : 'normal',
      headers: { Authorization: sign(url.origin) },
    });
    return await post(notice, url.href, request);
  } catch (error) {
    return failed(`It could not be written: ${describeError(error).error}.`);
  }
}
