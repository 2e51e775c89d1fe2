import { useMemo } from 'react';
import { addDays } from '../../domain/days.ts';
import { learnerState, type LearnerState } from '../../domain/training/learner-state.ts';
import { withAnswers } from '../../domain/training/study-state.ts';
import { useRestaurant } from './restaurant.ts';
import type { StudyLog } from './study-log.ts';
import { useTraining } from './use-training.ts';

export function useLearner({ state, since }: NonNullable<StudyLog['study']>): LearnerState {
  const training = useTraining();
  const { joinedAt, job, knewMenuAt } = useRestaurant().workspace.member;
  return useMemo(() => {
    // A clock that was wrong and has been put right leaves answers in the future. Another
    // calendar, such as one that turns at midnight, is at most a day ahead.
    const tomorrow = addDays(training.today, 1);
    const answers = since.filter(({ day }) => day <= tomorrow);
    return learnerState(training, {
      joinedAt,
      job,
      knewMenuAt,
      study: withAnswers(state, answers),
    });
  }, [training, joinedAt, job, knewMenuAt, state, since]);
}
