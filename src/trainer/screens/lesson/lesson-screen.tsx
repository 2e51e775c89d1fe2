import { plural, t } from '@lingui/core/macro';
import { Suspense, useEffect } from 'react';
import { Link } from 'wouter';
import type { LearnerState } from '../../../domain/training/learner-state.ts';
import { minutesLeft } from '../../../domain/training/lesson-plan.ts';
import { todaysLesson } from '../../../domain/training/todays-lesson.ts';
import { syncAnswers } from '../../sync/study-log.ts';
import { lazyExtra } from '../../ui/lazy-extra.tsx';
import { StagePath } from '../../ui/stage-path.tsx';
import { Streak } from '../../ui/streak.tsx';
import { Milestone } from '../../ui/milestone.tsx';
import { RoundSummary } from './round-end.tsx';
import { StudySession } from './study-session.tsx';

const ReminderInvitation = lazyExtra(
  async () => (await import('./reminder-invitation.tsx')).ReminderInvitation,
  ['account'],
);

export function LessonScreen() {
  return (
    <StudySession plan={todaysLesson}>
      {({ taken, lesson, goOn }, learner) => {
        const minutes = minutesLeft(lesson);
        if (minutes === 0) return <Finished {...learner} />;
        return (
          <RoundSummary taken={taken} learner={learner} goOnLabel={t`Next round`} goOn={goOn}>
            {plural(minutes, {
              one: 'About # minute left today.',
              other: 'About # minutes left today.',
            })}
          </RoundSummary>
        );
      }}
    </StudySession>
  );
}

function Finished({ pointsToday, streak, track, stages, misses }: LearnerState) {
  useEffect(() => void syncAnswers(), []);
  const actions = (
    <>
      {misses.length > 0 && (
        <Link className="button secondary" href="/learn/practice?of=misses">
          {t`My misses`}
        </Link>
      )}
      <Link className="button" href="/learn">
        {t`See your progress`}
      </Link>
    </>
  );
  return (
    <Milestone title={t`That’s today’s lesson`} actions={actions}>
      <p>{t`What you missed comes back soon, and what you knew comes back later.`}</p>
      <dl className="figures">
        <div>
          <dt>{t`Points today`}</dt>
          <dd>{pointsToday}</dd>
        </div>
        <Streak days={streak} />
      </dl>
      <Suspense>{navigator.onLine && <ReminderInvitation />}</Suspense>
      <StagePath track={track} stages={stages} />
    </Milestone>
  );
}
