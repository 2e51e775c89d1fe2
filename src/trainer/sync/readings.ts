// That a person read the briefing, kept on the device until its copy of the workspace says so too.
import { signal } from '@preact/signals-react';
import * as z from 'zod/mini';
import { deviceStore } from '../../lib/browser-storage.ts';
import { storageKeys } from '../../lib/storage-keys.ts';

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

export function keepReadings(readings: OwnReading[]): void {
  unsentReadings.value = readings;
  if (readings.length > 0) deviceStore.write(storageKeys.unsentReadings, readings);
  else deviceStore.remove(storageKeys.unsentReadings);
}

export function noteReading(reading: OwnReading): void {
  keepReadings([...unsentReadings.value.filter((one) => !isOfOneBriefing(one, reading)), reading]);
}

export const isOfOneBriefing = (a: OwnReading, b: Omit<OwnReading, 'revision'>) =>
  a.memberId === b.memberId && a.restaurantId === b.restaurantId && a.day === b.day;
