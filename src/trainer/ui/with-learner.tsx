import { t } from '@lingui/core/macro';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactNode } from 'react';
import type { LearnerState } from '../../domain/training/learner-state.ts';
import { LoadFailure } from '../../ui/outcome.tsx';
import { useRestaurant } from '../sync/restaurant.ts';
import { studyLog, syncAnswers, type StudyLog } from '../sync/study-log.ts';
import { useLearner } from '../sync/use-learner.ts';
import { Loading, Screen } from './screen.tsx';

interface Props {
  children: (learner: LearnerState, log: StudyLog) => ReactNode;
}

/** Shows its children once this device knows what the person has studied. */
export function WithLearner({ children }: Props) {
  useSignals();
  const { member } = useRestaurant().workspace;
  const log = studyLog.value?.memberId === member.id ? studyLog.value : undefined;
  if (log?.study) return <Known log={log} study={log.study} children={children} />;
  if (!log?.lastSyncFailed) return <Loading />;
  return (
    <Screen title={t`Today`}>
      <LoadFailure
        what={t`your progress, and this device has no copy of it yet`}
        query={{ refetch: syncAnswers }}
      />
    </Screen>
  );
}

function Known({
  log,
  study,
  children,
}: Props & { log: StudyLog } & Required<Pick<StudyLog, 'study'>>) {
  return children(useLearner(study), log);
}
