import { markBriefingRead } from '../api/briefing.ts';
import { failureOf } from '../api/failure.ts';
import { lastRefreshFailed, membership, refresh } from './membership.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { keepReadings, unsentReadings, type OwnReading } from './readings.ts';

/** Says whether the server has had its say. One that it refuses, it would refuse again. */
const send = (reading: OwnReading) =>
  markBriefingRead(reading.restaurantId, reading, reading.score).then(
    () => true,
    (error) => failureOf(error).kind === 'refused',
  );

export const sendReadings = oneAtATime(async () => {
  const held = membership.value;
  if (held.is !== 'member' || !navigator.onLine) return;
  const { member, restaurants } = held.workspace;
  const isOwn = ({ memberId, restaurantId }: OwnReading) =>
    memberId === member.id && restaurants.some(({ id }) => id === restaurantId);
  const settled: OwnReading[] = [];
  for (const reading of unsentReadings.value)
    if (!isOwn(reading) || (await send(reading))) settled.push(reading);
  if (settled.length === 0) return;
  await refresh();
  if (!lastRefreshFailed.value)
    keepReadings(unsentReadings.value.filter((one) => !settled.includes(one)));
});
