import { useEffect, useMemo } from 'react';
import { addDays } from '../../domain/days.ts';
import { learnerState, type LearnerState } from '../../domain/training/learner-state.ts';
import { withAnswers } from '../../domain/training/study-state.ts';
import { noteStage } from '../api/study.ts';
import { refresh } from './membership.ts';
import { useRestaurant } from './restaurant.ts';
import type { StudyLog } from './study-log.ts';
import { useTraining } from './use-training.ts';

export function useLearner({ state, since }: NonNullable<StudyLog['study']>): LearnerState {
  const training = useTraining();
  const { workspace, restaurant, fetchedAt } = useRestaurant();
  const { joinedAt, job, knewMenuAt, stagesReached } = workspace.member;
  const learner = useMemo(() => {
    // A clock that was wrong and has been put right leaves answers in the future. Another
    // calendar, such as one that turns at midnight, is at most a day ahead.
    const tomorrow = addDays(training.today, 1);
    const study = withAnswers(
      state,
      since.filter(({ day }) => day <= tomorrow),
    );
    return learnerState(training, { joinedAt, job, knewMenuAt, stagesReached, study });
  }, [training, joinedAt, job, knewMenuAt, stagesReached, state, since]);

  // Without a connection, it is tried again when the menu is next fetched.
  const { track, stages } = learner;
  const unnoted = stages.find(({ isReached, isNoted }) => isReached && !isNoted)?.stage;
  useEffect(() => {
    if (unnoted && navigator.onLine)
      noteStage(restaurant.id, track, unnoted).then(refresh, () => undefined);
  }, [restaurant.id, track, unnoted, fetchedAt]);

  return learner;
}
