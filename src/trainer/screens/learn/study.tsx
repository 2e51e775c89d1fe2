import { useSignals } from '@preact/signals-react/runtime';
import type { ReactNode } from 'react';
import { isStale, reassures } from '../../../domain/menu/guest-check.ts';
import type { Answer } from '../../../domain/training/answer.ts';
import type { Fact } from '../../../domain/training/course.ts';
import { planLesson } from '../../../domain/training/lesson-plan.ts';
import { progressOf } from '../../../domain/training/progress.ts';
import { readyByFor } from '../../../domain/training/readiness.ts';
import type { Training } from '../../../domain/training/training.ts';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { Loading, Screen } from '../../ui/screen.tsx';
import { useRestaurant, type RestaurantView } from '../../sync/restaurant.ts';
import { studyLog, syncAnswers } from '../../sync/study-log.ts';

/** Shows its children once this device has the person's log. */
export function WithLog({ children }: { children: (log: Answer[]) => ReactNode }) {
  useSignals();
  const { member } = useRestaurant().workspace;
  const current = studyLog.value?.memberId === member.id ? studyLog.value : undefined;
  if (current?.answers) return children(current.answers);
  if (!current?.lastSyncFailed) return <Loading />;
  return (
    <Screen title="Today">
      <LoadFailure
        what="your progress, and this device has no copy of it yet"
        query={{ refetch: syncAnswers }}
      />
    </Screen>
  );
}

/** Where a person stands today, and what is left of their lesson. */
export function studyToday(
  { workspace, restaurant, today, fetchedAt, now }: RestaurantView,
  training: Training,
  answers: Answer[],
) {
  // A clock that was wrong and has been put right leaves answers in the future.
  const log = answers.filter(({ day }) => day <= today);
  const progress = progressOf(training.facts, log);
  const startedOn = training.startOf(workspace.member.joinedAt, log);
  const readyBy = readyByFor(startedOn, restaurant.readyBy);
  const keys = new Set(training.facts.map(({ key }) => key));
  const doneToday = log.filter(({ day, fact }) => day === today && keys.has(fact)).length;
  // An old copy of the menu calls nothing free or removable, so what it would ask about those has to wait.
  const mayTeach = ({ key, isAllergen, item }: Fact) =>
    !reassures(item) || (!isAllergen && progress.records.has(key));
  const facts = isStale(fetchedAt, now) ? progress.facts.filter(mayTeach) : progress.facts;
  return {
    log,
    progress,
    startedOn,
    doneToday,
    lesson: planLesson({ ...progress, facts }, { today, readyBy, doneToday }),
  };
}
