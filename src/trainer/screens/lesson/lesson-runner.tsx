import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Allergen } from '../../../domain/menu/allergens.ts';
import type { Track } from '../../../domain/team/job.ts';
import type { Outcome } from '../../../domain/training/answer.ts';
import type { Fact } from '../../../domain/training/course.ts';
import { afterStep, factsOf, nextStep, type Lesson } from '../../../domain/training/lesson.ts';
import type { Question } from '../../../domain/training/questions/question.ts';
import { FactCard } from './fact-card.tsx';
import type { Change } from './fact-list.tsx';
import { QuestionCard } from './question-card.tsx';
import { useActiveTime } from './use-active-time.ts';

export interface Recorded {
  facts: Fact[];
  outcome: Outcome;
  /** The allergens that a wrong answer got wrong. */
  missed: Allergen[];
}

export interface RoundEnd<F extends Fact> {
  /** All that was shown or asked in it. */
  taken: Recorded[];
  /** What is left. */
  lesson: Lesson<F>;
  goOn: () => void;
}

interface Props<F extends Fact> {
  lesson: Lesson<F>;
  track: Track;
  exit: string;
  notice?: ReactNode;
  /** For a fact that has changed, until they have it right. */
  changeIn?: (fact: Fact) => Change | undefined;
  /** `missed` is from its last answer in this lesson. */
  ask: (fact: Fact, tries: number, missed: Allergen[]) => Question;
  onRecord?: (recorded: Recorded, activeMs: number) => void;
  /** Time that no step followed. */
  onPause?: (activeMs: number) => void;
  /** Shown after each round, the last one too. */
  children: (end: RoundEnd<F>) => ReactNode;
}

export function LessonRunner<F extends Fact>(props: Props<F>) {
  const { track, exit, notice, changeIn, ask, onRecord, onPause, children } = props;
  const [lesson, setLesson] = useState(props.lesson);
  const [taken, setTaken] = useState<Recorded[]>([]);
  const [round, setRound] = useState({ number: 0, takenBefore: 0, stepsDone: 0 });
  const activeTime = useActiveTime(onPause);
  const step = nextStep(lesson);

  if (!step || lesson.roundsDone > round.number) {
    const goOn = () =>
      setRound({ number: lesson.roundsDone, takenBefore: taken.length, stepsDone: 0 });
    return children({ taken: taken.slice(round.takenBefore), lesson, goOn });
  }

  const facts = factsOf(step);

  function record(outcome: Outcome, missed: Allergen[] = []) {
    onRecord?.({ facts, outcome, missed }, activeTime());
    setTaken([...taken, { facts, outcome, missed }]);
  }
  const moveOn = (wasMissed: boolean) => {
    const next = afterStep(lesson, step, wasMissed);
    if (next.roundsDone > lesson.roundsDone) onPause?.(activeTime());
    setLesson(next);
    setRound({ ...round, stepsDone: round.stepsDone + 1 });
  };

  return (
    <div className="wrap lesson">
      <div className="lesson-bar">
        <progress
          aria-label={t`This round`}
          value={round.stepsDone}
          max={round.stepsDone + (lesson.rounds[0]?.length ?? 0)}
        />
        <Link className="text-button" href={exit}>
          {t`Stop for now`}
        </Link>
      </div>
      {notice}
      {step.is === 'card' ? (
        <FactCard
          key={lesson.room}
          facts={facts}
          track={track}
          reason={step.reason}
          changes={facts.flatMap((fact) => changeIn?.(fact) ?? [])}
          onDone={() => {
            record('shown');
            moveOn(false);
          }}
        />
      ) : (
        <QuestionCard
          key={lesson.room}
          fact={step.fact}
          track={track}
          ask={() => {
            const last = taken.findLast(
              (one) => one.outcome !== 'shown' && one.facts[0] === step.fact,
            );
            return ask(step.fact, step.tries, last?.missed ?? []);
          }}
          isRetry={step.tries > 0}
          change={changeIn?.(step.fact)}
          comesBack={afterStep(lesson, step, true)
            .rounds.flat()
            .some(
              (other) =>
                other.is === 'question' && other.fact === step.fact && other.tries > step.tries,
            )}
          onAnswer={(isRight, missed) => record(isRight ? 'right' : 'wrong', missed)}
          onDone={moveOn}
        />
      )}
    </div>
  );
}
