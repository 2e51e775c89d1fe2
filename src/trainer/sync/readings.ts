// That a person read the briefing, kept on the device until its copy of the workspace says so too.
import { signal } from '@preact/signals-react';
import * as z from 'zod/mini';
import { deviceStore } from '../../lib/browser-storage.ts';
import { storageKeys } from '../../lib/storage-keys.ts';
import { markBriefingRead } from '../api/briefing.ts';
import { failureOf } from '../api/failure.ts';
import { lastRefreshFailed, membership, refresh } from './membership.ts';
import { oneAtATime } from './one-at-a-time.ts';

const text = z.string();
const readingSchema = z.object({
  memberId: text,
  restaurantId: text,
  day: text,
  revision: text,
  score: z.optional(z.object({ asked: z.number(), right: z.number() })),
});

export type OwnReading = z.infer<typeof readingSchema>;

export const unsentReadings = signal(
  z.safeParse(z.array(readingSchema), deviceStore.read(storageKeys.unsentReadings)).data ?? [],
);

function keep(readings: OwnReading[]): void {
  unsentReadings.value = readings;
  if (readings.length > 0) deviceStore.write(storageKeys.unsentReadings, readings);
  else deviceStore.remove(storageKeys.unsentReadings);
}

export const isOfOneBriefing = (a: OwnReading, b: Omit<OwnReading, 'revision'>) =>
  a.memberId === b.memberId && a.restaurantId === b.restaurantId && a.day === b.day;

/** Says whether the server has had its say. One that it refuses, it would refuse again. */
const send = (reading: OwnReading) =>
  markBriefingRead(reading.restaurantId, reading, reading.score).then(
    () => true,
    (error) => failureOf(error).kind === 'refused',
  );

export const sendReadings = oneAtATime(async () => {
  const held = membership.value;
  if (held.is !== 'member' || !navigator.onLine) return;
  const settled: OwnReading[] = [];
  for (const reading of unsentReadings.value)
    if (reading.memberId !== held.workspace.member.id || (await send(reading)))
      settled.push(reading);
  if (settled.length === 0) return;
  await refresh();
  if (!lastRefreshFailed.value) keep(unsentReadings.value.filter((one) => !settled.includes(one)));
});

export function noteReading(reading: OwnReading): void {
  keep([...unsentReadings.value.filter((one) => !isOfOneBriefing(one, reading)), reading]);
  void sendReadings();
}
