import { useEffect, useState } from 'react';
import { Link } from 'wouter';
import { dayIn } from '../../../domain/days.ts';
import { isStale } from '../../../domain/menu/guest-check.ts';
import type { Answer } from '../../../domain/training/answer.ts';
import { hasUnlearnedChange } from '../../../domain/training/progress.ts';
import {
  changedAllergens,
  levelOf,
  questionFor,
} from '../../../domain/training/questions/question-for.ts';
import { pointsOf, streakOf } from '../../../domain/training/rewards.ts';
import { counted } from '../../../domain/wording.ts';
import { Screen } from '../../ui/screen.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';
import { recordAnswers, syncAnswers } from '../../sync/study-log.ts';
import { useTraining } from '../../sync/use-training.ts';
import { LessonRunner, type Recorded } from './lesson-runner.tsx';
import { studyToday, WithLog } from './study.tsx';

const answeredHere = new Set<string>();

function newAnswerId(): string {
  const id = crypto.randomUUID();
  answeredHere.add(id);
  return id;
}

export function LessonScreen() {
  const { workspace, fetchedAt, now, today } = useRestaurant();
  const stale = isStale(fetchedAt, now);
  // The lesson is planned afresh when the menu changes, or when another tab or device has moved it on.
  const keyFor = (answers: Answer[]) =>
    [
      workspace.stamp,
      stale,
      today,
      answers.filter(({ id }) => !answeredHere.has(id)).length,
    ].join();
  return (
    <WithLog>
      {(answers) => <TodaysLesson key={keyFor(answers)} answers={answers} stale={stale} />}
    </WithLog>
  );
}

function TodaysLesson({ answers, stale }: { answers: Answer[]; stale: boolean }) {
  const view = useRestaurant();
  const training = useTraining();
  const [{ lesson, progress, doneToday }] = useState(() => studyToday(view, training, answers));

  function record({ facts, outcome, activeMs }: Recorded) {
    const at = Date.now();
    const { id: restaurantId, timeZone } = view.restaurant;
    const shared = {
      outcome,
      at,
      day: dayIn(timeZone, at),
      restaurantId,
      memberId: view.workspace.member.id,
    };
    const share = Math.round(activeMs / facts.length);
    recordAnswers(
      facts.map(({ key, version }) => ({
        ...shared,
        id: newAnswerId(),
        fact: key,
        version,
        activeMs: share,
      })),
    );
  }

  return (
    <LessonRunner
      lesson={lesson}
      doneBefore={doneToday}
      exit="/learn"
      notice={
        stale && (
          <p className="notice">
            This copy of the menu is over a day old. Some allergen questions will wait until you
            have a connection.
          </p>
        )
      }
      changedIn={(fact) =>
        hasUnlearnedChange(progress, fact) ? changedAllergens(progress, fact) : undefined
      }
      ask={(fact, tries) =>
        questionFor(fact, training.items, {
          level: tries > 0 ? 0 : levelOf(progress, fact),
          changed: changedAllergens(progress, fact),
          random: Math.random,
        })
      }
      onRecord={record}
    >
      <Finished answers={answers} today={view.today} />
    </LessonRunner>
  );
}

function Finished({ answers, today }: { answers: Answer[]; today: string }) {
  useEffect(() => void syncAnswers(), []);
  return (
    <Screen title="That’s today’s lesson" width="form">
      <dl className="figures">
        <div>
          <dt>Points today</dt>
          <dd>{pointsOf(answers.filter(({ day }) => day === today))}</dd>
        </div>
        <div>
          <dt>Streak</dt>
          <dd>{counted(streakOf(answers, today).current, 'day')}</dd>
        </div>
      </dl>
      <p>What you missed comes back soon, and what you knew comes back later.</p>
      <Link className="button" href="/learn">
        See your progress
      </Link>
    </Screen>
  );
}
