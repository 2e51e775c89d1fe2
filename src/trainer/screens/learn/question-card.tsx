import { useEffect, useRef, useState } from 'react';
import type { Fact } from '../../../domain/training/course.ts';
import type { Question } from '../../../domain/training/questions/question.ts';
import { TOPIC_LABELS } from '../../../domain/training/topics.ts';
import { ChooseAll, ChooseOne, SayAloud, TypeIt } from './answer-forms.tsx';
import { FactList } from './fact-card.tsx';
import { StepHeading } from './step-heading.tsx';

interface Props {
  fact: Fact;
  ask: () => Question;
  note?: string;
  /** Whether a miss would be asked again today. */
  comesBack: boolean;
  onAnswer: (isRight: boolean) => void;
  onDone: (wasMissed: boolean) => void;
}

export function QuestionCard({ fact, ask, note, comesBack, onAnswer, onDone }: Props) {
  const [question] = useState(ask);
  const [wasRight, setWasRight] = useState<boolean>();
  const feedback = useRef<HTMLDivElement>(null);
  const isAnswered = wasRight !== undefined;

  useEffect(() => {
    feedback.current?.focus({ preventScroll: true });
    feedback.current?.scrollIntoView({ block: 'nearest' });
  }, [isAnswered]);

  function answer(isRight: boolean) {
    if (isAnswered) return;
    onAnswer(isRight);
    // Someone who has compared their own words has had their feedback.
    if (question.form === 'say') onDone(!isRight);
    else setWasRight(isRight);
  }
  const form = { isAnswered, onAnswer: answer };

  return (
    <>
      <p className="cluster">
        {note && <span className={note === 'Changed' ? 'badge alert' : 'badge'}>{note}</span>}
        <span className="eyebrow">{TOPIC_LABELS[fact.topic]}</span>
      </p>
      <StepHeading>{question.prompt}</StepHeading>
      {question.quote && <p className="table-line">{question.quote}</p>}
      {question.form === 'one' && <ChooseOne options={question.options} {...form} />}
      {question.form === 'all' && <ChooseAll options={question.options} {...form} />}
      {question.form === 'type' && <TypeIt question={question} {...form} />}
      {question.form === 'say' && <SayAloud answer={question.answer} {...form} />}

      {!isAnswered && question.form !== 'say' && (
        <p>
          <button type="button" className="text-button" onClick={() => answer(false)}>
            I’m not sure
          </button>
        </p>
      )}
      {isAnswered && (
        <>
          <div
            ref={feedback}
            tabIndex={-1}
            className={`notice stack feedback ${wasRight ? 'success' : ''}`}
          >
            <p>
              <strong>{wasRight ? 'That’s right.' : 'Not this time.'}</strong>{' '}
              {!wasRight && comesBack && 'You’ll get another try.'}
            </p>
            <p className="entry-name">{fact.item.label}</p>
            <FactList facts={[fact]} />
          </div>
          <div className="lesson-actions">
            <button type="button" className="button" onClick={() => onDone(!wasRight)}>
              Continue
            </button>
          </div>
        </>
      )}
    </>
  );
}
