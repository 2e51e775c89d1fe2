import { Trans } from '@lingui/react/macro';
import { useRef, useState, type ReactNode } from 'react';
import { restaurantDay } from '../../../domain/days.ts';
import { isStale } from '../../../domain/menu/guest-check.ts';
import { idsAt } from '../../../domain/tonight/served-today.ts';
import { MAX_ACTIVE_MS } from '../../../domain/training/answer.ts';
import type { Fact } from '../../../domain/training/course.ts';
import { asLastPriced } from '../../../domain/training/former-price.ts';
import type { LearnerState } from '../../../domain/training/learner-state.ts';
import type { Lesson } from '../../../domain/training/lesson.ts';
import {
  allergensToAskAgain,
  changedAllergens,
  levelOf,
  questionFor,
} from '../../../domain/training/questions/question-for.ts';
import type { StagedFact } from '../../../domain/training/stages.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { recordAnswers, type StudyLog } from '../../sync/study-log.ts';
import type { UnsentAnswer } from '../../sync/unsent-answers.ts';
import { useTraining } from '../../sync/use-training.ts';
import { WithLearner } from '../../ui/with-learner.tsx';
import { LessonRunner, type Recorded, type RoundEnd } from './lesson-runner.tsx';
import { StageReached } from './stage-reached.tsx';

interface Props {
  plan: (learner: LearnerState, isMenuStale: boolean) => Lesson<StagedFact>;
  isPractice?: boolean;
  /** Shown after each round. */
  children: (end: RoundEnd<StagedFact>, learner: LearnerState) => ReactNode;
}

let answeredHere = 0;

function newAnswerId(): string {
  answeredHere += 1;
  return crypto.randomUUID();
}

/** Rounds whose answers are the signed-in person's, and are kept. */
export function StudySession(props: Props) {
  const { workspace, restaurant, fetchedAt, now, today } = useRestaurant();
  const stale = isStale(fetchedAt, now);
  const course = [workspace.stamp, workspace.member.job, JSON.stringify(restaurant.stageMoves)];
  // It is planned afresh when the course changes, or when another tab or device has moved it on.
  const keyFor = ({ answerCount }: LearnerState, { setAsideCount }: StudyLog) =>
    [...course, stale, today, answerCount + setAsideCount - answeredHere].join();
  return (
    <WithLearner>
      {(learner, log) => (
        <Planned key={keyFor(learner, log)} {...props} learner={learner} stale={stale} />
      )}
    </WithLearner>
  );
}

function Planned(props: Props & { learner: LearnerState; stale: boolean }) {
  const { plan, isPractice, children, learner, stale } = props;
  const { progress, track, today } = learner;
  const { items } = useTraining();
  const { workspace, restaurant } = useRestaurant();
  const [lesson] = useState(() => plan(learner, stale));
  const reached = learner.stages.filter(({ isReached }) => isReached);
  const [celebrated, setCelebrated] = useState(reached.length);
  const newest = reached.length > celebrated && reached.at(-1);
  const recorder = useRecorder(isPractice);

  function changeIn(fact: Fact) {
    const allergens = changedAllergens(progress, fact);
    return allergens && { fact, allergens, formerly: asLastPriced(progress, fact) };
  }

  return (
    <LessonRunner
      lesson={lesson}
      track={track}
      exit="/learn"
      notice={
        stale && (
          <p className="notice">
            <Trans>
              This copy of the menu is over a day old. Some allergen questions will wait until you
              have a connection.
            </Trans>
          </p>
        )
      }
      changeIn={changeIn}
      ask={(fact) =>
        questionFor(fact, items, {
          level: levelOf(progress, fact, today),
          changed: changedAllergens(progress, fact),
          missed: allergensToAskAgain(learner, fact),
          track,
          soldOut: idsAt(workspace.soldOut, restaurant.id, today),
          random: Math.random,
        })
      }
      {...recorder}
    >
      {(end) =>
        newest ? (
          <StageReached
            stage={newest.stage}
            learner={learner}
            onDone={() => setCelebrated(reached.length)}
          />
        ) : (
          children(end, learner)
        )
      }
    </LessonRunner>
  );
}

function useRecorder(isPractice?: boolean) {
  const { workspace, restaurant } = useRestaurant();
  const last = useRef<UnsentAnswer>(undefined);

  function onRecord({ facts, outcome, missed }: Recorded, activeMs: number) {
    const at = Date.now();
    const answers = facts.map(({ key, version }) => ({
      id: newAnswerId(),
      fact: key,
      version,
      outcome,
      at,
      day: restaurantDay(restaurant.timeZone, at),
      isPractice,
      missed: missed.join() || undefined,
      restaurantId: restaurant.id,
      memberId: workspace.member.id,
      activeMs: Math.round(activeMs / facts.length),
    }));
    last.current = answers.at(-1);
    recordAnswers(answers);
  }

  function onPause(activeMs: number) {
    if (!last.current) return;
    const inAll = Math.min(MAX_ACTIVE_MS, Math.round(last.current.activeMs + activeMs));
    if (inAll === last.current.activeMs) return;
    last.current = { ...last.current, activeMs: inAll };
    recordAnswers([last.current]);
  }

  return { onRecord, onPause };
}
