import { useSignals } from '@preact/signals-react/runtime';
import { useMemo } from 'react';
import { outlineOf } from '../../domain/tonight/outline.ts';
import { tonightAt, type Tonight } from '../../domain/tonight/tonight.ts';
import { deviceStore } from '../../lib/browser-storage.ts';
import { storageKeys } from '../../lib/storage-keys.ts';
import { isOfOneBriefing, noteReading, unsentReadings, type OwnReading } from './readings.ts';
import { useRestaurant } from './restaurant.ts';

/** How far a person has got with a briefing, on this device or another. */
export function progressWith(tonight: Tonight, memberId: string, restaurantId: string) {
  const { revision, reading, day, isEmpty } = tonight;
  const own = { memberId, restaurantId, day };
  const unsent = unsentReadings.value.find((one) => isOfOneBriefing(one, own));
  const readRevision = (unsent ?? reading)?.revision;
  const isRead = readRevision === revision;
  const sentScore =
    reading?.revision === revision && reading.askedCount
      ? { asked: reading.askedCount, right: reading.rightCount ?? 0 }
      : undefined;

  return {
    tonight,
    readRevision,
    isUnread: !isEmpty && !isRead,
    hasReadEarlier: readRevision !== undefined && !isRead,
    score: isRead ? (unsent?.score ?? sentScore) : undefined,
    markRead: (score?: OwnReading['score']) => {
      if (isEmpty && !readRevision) return;
      deviceStore.write(storageKeys.lastRead + restaurantId, outlineOf(tonight));
      if (score || !isRead) noteReading({ ...own, revision, score });
    },
  };
}

/** Today's briefing, and how far this person has got with it. */
export function useTonight() {
  useSignals();
  const { workspace, restaurant, today } = useRestaurant();
  const tonight = useMemo(
    () => tonightAt(workspace, restaurant, today),
    [workspace, restaurant, today],
  );
  return progressWith(tonight, workspace.member.id, restaurant.id);
}
