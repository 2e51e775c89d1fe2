import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Allergen } from '../../../domain/menu/allergens.ts';
import type { Outcome } from '../../../domain/training/answer.ts';
import type { Fact } from '../../../domain/training/course.ts';
import {
  afterStep,
  factsOf,
  nextStep,
  sizeLeft,
  type Lesson,
} from '../../../domain/training/lesson.ts';
import type { Question } from '../../../domain/training/questions/question.ts';
import { FactCard } from './fact-card.tsx';
import { QuestionCard } from './question-card.tsx';
import { useActiveTime } from './use-active-time.ts';

export interface Recorded {
  facts: Fact[];
  outcome: Outcome;
  activeMs: number;
}

interface Props {
  lesson: Lesson<Fact>;
  doneBefore?: number;
  exit: string;
  notice?: ReactNode;
  /** For a fact that has changed: which of its allergens did, if any. */
  changedIn?: (fact: Fact) => Allergen[] | undefined;
  ask: (fact: Fact, tries: number) => Question;
  onRecord?: (recorded: Recorded) => void;
  /** Shown at the end. */
  children: ReactNode;
}

export function LessonRunner(props: Props) {
  const { doneBefore = 0, exit, notice, changedIn, ask, onRecord, children } = props;
  const [lesson, setLesson] = useState(props.lesson);
  const activeTime = useActiveTime();
  const step = nextStep(lesson);
  if (!step) return children;

  const facts = factsOf(step);
  const done = doneBefore + props.lesson.room - lesson.room;
  const record = (outcome: Outcome) => onRecord?.({ facts, outcome, activeMs: activeTime() });
  const moveOn = (wasMissed: boolean) => setLesson(afterStep(lesson, step, wasMissed));

  return (
    <div className="wrap screen stack lesson">
      <div className="lesson-bar">
        <progress aria-label={t`Lesson`} value={done} max={done + sizeLeft(lesson)} />
        <Link className="text-button" href={exit}>
          {t`Stop for now`}
        </Link>
      </div>
      {notice}
      {step.is === 'card' ? (
        <FactCard
          key={done}
          facts={facts}
          changed={step.isChange ? facts.flatMap((fact) => changedIn?.(fact) ?? []) : undefined}
          onDone={() => {
            record('shown');
            moveOn(false);
          }}
        />
      ) : (
        <QuestionCard
          key={done}
          fact={step.fact}
          ask={() => ask(step.fact, step.tries)}
          reason={step.tries > 0 ? 'retry' : changedIn?.(step.fact) && 'change'}
          comesBack={
            afterStep(lesson, step, true).retries.length >
            afterStep(lesson, step, false).retries.length
          }
          onAnswer={(isRight) => record(isRight ? 'right' : 'wrong')}
          onDone={moveOn}
        />
      )}
    </div>
  );
}
