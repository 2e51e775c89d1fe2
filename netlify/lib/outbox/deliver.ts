import { inBatches } from '../in-batches.ts';
import { describeError, log } from '../log.ts';
import type { Channel, Lane } from './channel.ts';
import { queueOf, type Delivery, type Queue } from './queue.ts';
import { retryDelay } from './retry-policy.ts';
import { sideBySide } from './side-by-side.ts';

const queueFor = ({ name, queue }: Channel): Queue => ({ ...queueOf(name), ...queue });

/** Delivers what was just queued. It never rejects: whatever fails is left for the sweep. */
export async function deliverQueued(channel: Channel, id: string | null): Promise<void> {
  if (!id) return;
  try {
    await attemptAll(channel, await queueFor(channel).claim(1, id));
  } catch (error) {
    const details = { [`${channel.name}Id`]: id, ...describeError(error) };
    log('error', `${channel.name} left for the sweep`, details);
  }
}

/** Tries one again now, with a fresh set of retries, unless a sender holds it. Says whether it did. */
export async function deliverAgain(channel: Channel, id: string): Promise<boolean> {
  const claimed = await queueFor(channel).reclaim(id);
  await attemptAll(channel, claimed);
  return claimed.length > 0;
}

/** Delivers what is due. Any number of these can run at once: each row is claimed by one. */
export async function deliverDue(channel: Channel): Promise<void> {
  const lanes = (await channel.lanes?.()) ?? [(most: number) => queueFor(channel).claim(most)];
  await sideBySide(lanes.map((lane) => deliverLane(channel, lane)));
}

function deliverLane(channel: Channel, claim: Lane): Promise<void> {
  return inBatches(async () => {
    const batch = await claim(channel.batchSize);
    await attemptAll(channel, batch);
    return batch.length === channel.batchSize;
  });
}

const attemptAll = (channel: Channel, batch: Delivery[]) =>
  Promise.all(batch.map((delivery) => attempt(channel, delivery)));

async function attempt(channel: Channel, delivery: Delivery): Promise<void> {
  const { id, kind, attempts } = delivery;
  const details = { [`${channel.name}Id`]: id, kind, attempts };
  try {
    await channel.send(delivery);
  } catch (error) {
    const retrySeconds = channel.isFinal(error) ? undefined : retryDelay(attempts);
    log('warn', `${channel.name} failed`, { ...details, retrySeconds, ...describeError(error) });
    await queueFor(channel).markFailed(id, channel.explain(error), retrySeconds);
    return;
  }
  await queueFor(channel).markDelivered(id);
  log('info', `${channel.name} sent`, details);
}
