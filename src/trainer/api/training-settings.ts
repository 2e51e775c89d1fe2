import { changedFields } from '../../domain/rows.ts';
import type { Track } from '../../domain/team/job.ts';
import type { Restaurant } from '../../domain/team/workspace.ts';
import type { Stage } from '../../domain/training/stage-defaults.ts';
import type { Movable } from '../../domain/training/stages.ts';
import { rpc } from './client.ts';

export type TrainingSettings = Pick<Restaurant, 'readyBy' | 'showsBoard' | 'skippedTopics'>;

export async function changeTraining(
  restaurantId: string,
  { skippedTopics: wereSkipped, ...before }: TrainingSettings,
  { skippedTopics, ...after }: TrainingSettings,
): Promise<void> {
  await rpc('change_training', {
    restaurant: restaurantId,
    changes: changedFields(before, after),
    skip_topics: skippedTopics.filter((topic) => !wereSkipped.includes(topic)),
    teach_topics: wereSkipped.filter((topic) => !skippedTopics.includes(topic)),
  });
}

export async function setPriority(
  item: { id: string; menuId: string },
  isPriority: boolean,
): Promise<void> {
  await rpc('set_priority', { menu: item.menuId, item: item.id, is_priority: isPriority });
}

/** With no stage, it goes back to where the menu puts it. */
export async function moveToStage(
  restaurantId: string,
  track: Track,
  [subject, name]: Movable,
  stage?: Stage,
): Promise<void> {
  await rpc('move_to_stage', { restaurant: restaurantId, track, subject, name, stage });
}
