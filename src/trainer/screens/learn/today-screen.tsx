import { useSignals } from '@preact/signals-react/runtime';
import { Link } from 'wouter';
import { formatDay } from '../../../domain/days.ts';
import { isManager } from '../../../domain/team/member.ts';
import type { Answer } from '../../../domain/training/answer.ts';
import { expectedDates } from '../../../domain/training/forecast.ts';
import { SECONDS_PER_FACT } from '../../../domain/training/lesson-plan.ts';
import { factsOf, sizeLeft } from '../../../domain/training/lesson.ts';
import { hasUnlearnedChange } from '../../../domain/training/progress.ts';
import { readiness } from '../../../domain/training/readiness.ts';
import { counted, listed } from '../../../domain/wording.ts';
import { Screen } from '../../ui/screen.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';
import { studyLog } from '../../sync/study-log.ts';
import { useTraining } from '../../sync/use-training.ts';
import { Badges, Score, Sections } from './my-progress.tsx';
import { studyToday, WithLog } from './study.tsx';
import { itemLabel } from '../../words/labels.ts';
import { TeamBoard } from './team-board.tsx';

const MOST_NAMED = 3;

export function TodayScreen() {
  return <WithLog>{(answers) => <Today answers={answers} />}</WithLog>;
}

function Today({ answers }: { answers: Answer[] }) {
  useSignals();
  const view = useRestaurant();
  const { workspace, restaurant, today } = view;
  const study = studyToday(view, useTraining(), answers);
  const { unsentCount = 0, setAsideCount = 0, lastSyncFailed } = studyLog.value ?? {};

  return (
    <Screen
      title={`Hello, ${workspace.member.firstName}`}
      above={<p className="eyebrow">{formatDay(today)}</p>}
    >
      {study.progress.facts.length === 0 ? (
        <div className="panel stack">
          <h2>No lessons yet</h2>
          {isManager(workspace.member) ? (
            <p>
              Lessons are made from your menu. <Link href="/manage/menus">Add it</Link>
            </p>
          ) : (
            <p>They begin as soon as your manager adds the menu.</p>
          )}
        </div>
      ) : (
        <LessonPanel {...study} />
      )}
      {lastSyncFailed && unsentCount > 0 && (
        <p role="status" className="notice">
          No connection. {counted(unsentCount, 'answer')} will be sent when you have one.
        </p>
      )}
      {setAsideCount > 0 && (
        <p role="status" className="notice">
          {counted(setAsideCount, 'answer')} could not be counted: this phone’s date was far out, or
          you are over the limit on answers. The rest are saved.
        </p>
      )}
      <Score log={study.log} today={today} />
      <Sections progress={study.progress} today={today} />
      <Badges log={study.log} today={today} />
      {restaurant.showsBoard && (
        <TeamBoard restaurant={restaurant.id} sentCount={answers.length - unsentCount} />
      )}
    </Screen>
  );
}

function LessonPanel({ lesson, progress, startedOn, doneToday }: ReturnType<typeof studyToday>) {
  const { today, restaurant } = useRestaurant();
  const readyBy = expectedDates(progress.facts, today, restaurant.readyBy)(startedOn);
  const left = sizeLeft(lesson);
  const { isReady } = readiness(progress, today);
  const changes = lesson.steps
    .flatMap(factsOf)
    .filter((fact) => hasUnlearnedChange(progress, fact));
  const changed = [...new Set(changes.map(({ item }) => itemLabel(item)))];
  const named = changed.length > MOST_NAMED ? counted(changed.length, 'item') : listed(changed);
  const aim = isReady
    ? 'You know the menu. A few questions a day keep it fresh.'
    : readyBy >= today && `You are working toward ${formatDay(readyBy)}.`;

  return (
    <section className="panel stack lesson-panel">
      <h2>{left > 0 ? 'Today’s lesson' : 'Done for today'}</h2>
      <p>
        {left > 0
          ? `About ${counted(Math.ceil((left * SECONDS_PER_FACT) / 60), 'minute')}${doneToday > 0 ? ' to go' : ''}.`
          : 'Your next lesson is here tomorrow.'}{' '}
        {aim}
      </p>
      {changed.length > 0 && (
        <p>
          <span className="badge alert">Changed</span> {named}
        </p>
      )}
      {left > 0 && (
        <div className="form-actions">
          <Link className="button" href="/learn/lesson">
            {doneToday > 0 ? 'Continue the lesson' : 'Start the lesson'}
          </Link>
        </div>
      )}
    </section>
  );
}
