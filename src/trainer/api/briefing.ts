import { rpc } from './client.ts';

/** Safe to send again. A later call with no score keeps the score that this revision has. */
export async function markBriefingRead(
  restaurantId: string,
  { day, revision }: { day: string; revision: string },
  score?: { asked: number; right: number },
): Promise<void> {
  await rpc('mark_briefing_read', {
    restaurant: restaurantId,
    day,
    revision,
    asked_count: score?.asked,
    right_count: score?.right,
  });
}
