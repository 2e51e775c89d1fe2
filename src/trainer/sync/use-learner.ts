import { useMemo } from 'react';
import { learnerState, type LearnerState } from '../../domain/training/learner-state.ts';
import { withAnswers } from '../../domain/training/study-state.ts';
import { useRestaurant } from './restaurant.ts';
import type { StudyLog } from './study-log.ts';
import { useTraining } from './use-training.ts';

export function useLearner({ state, since }: NonNullable<StudyLog['study']>): LearnerState {
  const training = useTraining();
  const { joinedAt } = useRestaurant().workspace.member;
  return useMemo(() => {
    // A clock that was wrong and has been put right leaves answers in the future.
    const answers = since.filter(({ day }) => day <= training.today);
    return learnerState(training, { joinedAt, study: withAnswers(state, answers) });
  }, [training, joinedAt, state, since]);
}
