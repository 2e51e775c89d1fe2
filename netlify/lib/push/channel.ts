import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';
import { keepUpWith } from '../outbox/keep-up.ts';
import { deliverLane, type Notice, type Run } from '../outbox/notice-lane.ts';
import { sideBySide } from '../outbox/side-by-side.ts';
import { sendPush } from './send.ts';
import { vapidSigner } from './vapid.ts';

const MAX_LANES = 50;
const MAX_BATCH = 100;
/** Shared by the lanes, and well under the 1,024 files that a function may have open. */
const MAX_CONNECTIONS = 500;

/** Each push service has a lane, so that a slow one holds up no other. */
export async function deliverPushes(run: Run, queueing: Promise<unknown>): Promise<void> {
  const sign = vapidSigner();
  const send = (notice: Notice) => sendPush(notice, sign);
  const services = new Set<string>();
  const lanes: Promise<void>[] = [];
  const batchSize = () => Math.min(MAX_BATCH, Math.floor(MAX_CONNECTIONS / services.size));

  async function openLanes() {
    const due = await resultOf(
      database().rpc('push_services_due', { most: MAX_LANES, company: run.company }),
    );
    const added = due
      .filter(({ service }) => !services.has(service))
      .slice(0, MAX_LANES - services.size);
    for (const { service } of added) services.add(service);
    for (const { service } of added) {
      const lane = keepUpWith(queueing, () =>
        deliverLane({ channel: 'push', service, batchSize, send }, run),
      );
      // Its failure is reported below, once every lane has ended.
      lane.catch(() => undefined);
      lanes.push(lane);
    }
  }
  await keepUpWith(queueing, openLanes).finally(() => sideBySide(lanes));
}
