import { useSignals } from '@preact/signals-react/runtime';
import { useMemo } from 'react';
import { tonightAt } from '../../domain/tonight/tonight.ts';
import { isOfOneBriefing, noteReading, unsentReadings, type OwnReading } from './readings.ts';
import { useRestaurant } from './restaurant.ts';

/** Today's briefing, and how far this person has got with it, on this device or another. */
export function useTonight() {
  useSignals();
  const { workspace, restaurant, today } = useRestaurant();
  const tonight = useMemo(
    () => tonightAt(workspace, restaurant, today),
    [workspace, restaurant, today],
  );
  const { revision, reading } = tonight;
  const own = { memberId: workspace.member.id, restaurantId: restaurant.id, day: today };
  const unsent = unsentReadings.value.find((one) => isOfOneBriefing(one, own));
  const readRevision = (unsent ?? reading)?.revision;
  const isRead = readRevision === revision;
  const sentScore =
    reading?.revision === revision && reading.askedCount
      ? { asked: reading.askedCount, right: reading.rightCount ?? 0 }
      : undefined;

  return {
    tonight,
    isUnread: !tonight.isEmpty && !isRead,
    hasReadEarlier: readRevision !== undefined && !isRead,
    score: isRead ? (unsent?.score ?? sentScore) : undefined,
    markRead: (score?: OwnReading['score']) => {
      if (!tonight.isEmpty && (score || !isRead)) noteReading({ ...own, revision, score });
    },
  };
}
