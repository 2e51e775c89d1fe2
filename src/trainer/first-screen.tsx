import { useSignals } from '@preact/signals-react/runtime';
import { useDeferredValue } from 'react';
import { TodayScreen } from './screens/learn/today-screen.tsx';
import { studyLog } from './sync/study-log.ts';
import { useTraining } from './sync/use-training.ts';
import { Loading } from './ui/screen.tsx';

/**
 * Today, in steps that leave a slow phone free between them. The course is built while the person's
 * progress is on its way. That comes by a signal, which would have the whole screen drawn in one go.
 */
export function FirstScreen() {
  useSignals();
  useTraining();
  const log = studyLog.value;
  const hasHeard = useDeferredValue(Boolean(log?.study ?? log?.lastSyncFailed));
  return hasHeard ? <TodayScreen /> : <Loading />;
}
