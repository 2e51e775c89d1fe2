import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { isStale } from '../../../domain/menu/guest-check.ts';
import { isManager } from '../../../domain/team/member.ts';
import type { LearnerState } from '../../../domain/training/learner-state.ts';
import { SECONDS_PER_FACT } from '../../../domain/training/lesson-plan.ts';
import { factsOf, sizeLeft } from '../../../domain/training/lesson.ts';
import { todaysLesson } from '../../../domain/training/todays-lesson.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import type { StudyLog } from '../../sync/study-log.ts';
import { Screen } from '../../ui/screen.tsx';
import { formatDay, listed } from '../../words/format.ts';
import { itemLabel } from '../../words/labels.ts';
import { Badges, Score, Sections } from './my-progress.tsx';
import { TeamBoard } from './team-board.tsx';
import { WithLearner } from './with-learner.tsx';

const MOST_NAMED = 3;

export function TodayScreen() {
  return <WithLearner>{(learner, log) => <Today learner={learner} log={log} />}</WithLearner>;
}

function Today({ learner, log }: { learner: LearnerState; log: StudyLog }) {
  const { workspace, restaurant, today } = useRestaurant();
  const { firstName } = workspace.member;
  const { unsentCount, setAsideCount, lastSyncFailed } = log;

  return (
    <Screen title={t`Hello, ${firstName}`} above={<p className="eyebrow">{formatDay(today)}</p>}>
      {learner.progress.facts.length > 0 ? (
        <LessonPanel learner={learner} />
      ) : (
        <div className="panel stack">
          <h2>{t`No lessons yet`}</h2>
          <p>
            {isManager(workspace.member) ? (
              <Trans>
                Lessons are made from your menu. <Link href="/manage/menus">Add it</Link>
              </Trans>
            ) : (
              <Trans>They begin as soon as your manager adds the menu.</Trans>
            )}
          </p>
        </div>
      )}
      {lastSyncFailed && unsentCount > 0 && (
        <p role="status" className="notice">
          {plural(unsentCount, {
            one: 'No connection. # answer will be sent when you have one.',
            other: 'No connection. # answers will be sent when you have one.',
          })}
        </p>
      )}
      {setAsideCount > 0 && (
        <p role="status" className="notice">
          <Trans>
            {plural(setAsideCount, { one: '# answer', other: '# answers' })} could not be counted:
            this phone’s date was far out, or you are over the limit on answers. The rest are saved.
          </Trans>
        </p>
      )}
      <Score {...learner} />
      <Sections {...learner} />
      <Badges {...learner} />
      {restaurant.showsBoard && (
        <TeamBoard restaurant={restaurant.id} sentCount={learner.answerCount - unsentCount} />
      )}
    </Screen>
  );
}

function timeLeft(minutes: number, hasBegun: boolean): string {
  if (minutes === 0) return t`Your next lesson is here tomorrow.`;
  return hasBegun
    ? plural(minutes, { one: 'About # minute to go.', other: 'About # minutes to go.' })
    : plural(minutes, { one: 'About # minute.', other: 'About # minutes.' });
}

function aimOf({ status, readyBy, today }: LearnerState): string {
  if (status === 'ready') return t`You know the menu. A few questions a day keep it fresh.`;
  const date = formatDay(readyBy);
  return readyBy >= today ? t`You are working toward ${date}.` : '';
}

function LessonPanel({ learner }: { learner: LearnerState }) {
  const { fetchedAt, now } = useRestaurant();
  const lesson = todaysLesson(learner, isStale(fetchedAt, now));
  const minutes = Math.ceil((sizeLeft(lesson) * SECONDS_PER_FACT) / 60);
  const hasBegun = learner.doneToday > 0;
  const changes = lesson.steps
    .flatMap(factsOf)
    .filter((fact) => learner.unlearnedChanges.includes(fact));
  const changed = [...new Set(changes.map(({ item }) => itemLabel(item)))];
  const changedCount = changed.length;

  return (
    <section className="panel stack lesson-panel">
      <h2>{minutes > 0 ? t`Today’s lesson` : t`Done for today`}</h2>
      <p>
        {timeLeft(minutes, hasBegun)} {aimOf(learner)}
      </p>
      {changedCount > 0 && (
        <p>
          <span className="badge alert">{t`Changed`}</span>{' '}
          {changedCount > MOST_NAMED
            ? plural(changedCount, { one: '# item', other: '# items' })
            : listed(changed)}
        </p>
      )}
      {minutes > 0 && (
        <div className="form-actions">
          <Link className="button" href="/learn/lesson">
            {hasBegun ? t`Continue the lesson` : t`Start the lesson`}
          </Link>
        </div>
      )}
    </section>
  );
}
