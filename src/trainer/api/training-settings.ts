import type { Restaurant } from '../../domain/team/workspace.ts';
import { DETAIL_TOPICS } from '../../domain/training/topics.ts';
import { rpc } from './client.ts';

type TrainingSettings = Pick<Restaurant, 'readyBy' | 'showsBoard' | 'skippedTopics'>;

export async function saveTraining(
  restaurantId: string,
  { readyBy, showsBoard, skippedTopics }: TrainingSettings,
): Promise<void> {
  await rpc('save_training', {
    restaurant: restaurantId,
    ready_by: readyBy ?? undefined,
    shows_board: showsBoard,
    skipped_topics: skippedTopics,
    known_topics: DETAIL_TOPICS,
  });
}

export async function setPriority(
  item: { id: string; menuId: string },
  isPriority: boolean,
): Promise<void> {
  await rpc('set_priority', { menu: item.menuId, item: item.id, is_priority: isPriority });
}
