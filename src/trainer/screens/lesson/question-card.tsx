import { t } from '@lingui/core/macro';
import { useCallback, useState } from 'react';
import type { Allergen } from '../../../domain/menu/allergens.ts';
import type { Track } from '../../../domain/team/job.ts';
import type { Fact } from '../../../domain/training/course.ts';
import { wrongChoices } from '../../../domain/training/questions/missed-allergens.ts';
import type { Prompt } from '../../../domain/training/questions/prompt.ts';
import type { Question } from '../../../domain/training/questions/question.ts';
import { ItemPhoto } from '../../ui/item-photo.tsx';
import { Feedback } from '../../ui/feedback.tsx';
import { promptText } from '../../words/prompts.ts';
import { quoteText } from '../../words/replies.ts';
import { subjectOf, topicLabel } from '../../words/topics.ts';
import { AnswerForm } from '../../ui/answer-forms.tsx';
import { FactList, type Change } from './fact-list.tsx';
import { ItemPicture } from '../../ui/item-picture.tsx';
import { StepHeading } from '../../ui/step-heading.tsx';

/** A photo would show these answers. */
const WITHOUT_PHOTO =
  /^(?:description\.w|ingredients|drink|glassware|garnish|grapes|region|country|producer|vintage|style|name|diets\.whichItem|component)/;

/** These rest on the reference, and not on the restaurant's word. */
const GENERAL: Prompt['code'][] = ['entry', 'wine.instead', 'wine.with'];

interface Props {
  fact: Fact;
  track: Track;
  ask: () => Question;
  isRetry: boolean;
  change?: Change;
  /** Whether a miss would be asked again today. */
  comesBack: boolean;
  onAnswer: (isRight: boolean, missed: Allergen[]) => void;
  onDone: (wasMissed: boolean) => void;
}

export function QuestionCard(props: Props) {
  const { fact, track, isRetry, comesBack, onAnswer, onDone } = props;
  const [question] = useState(props.ask);
  // A right answer ends the change, and its feedback still tells of it.
  const [change] = useState(props.change);
  const [wasRight, setWasRight] = useState<boolean>();
  const isAnswered = wasRight !== undefined;

  function answer(isRight: boolean, missed: Allergen[] = []) {
    if (isAnswered) return;
    onAnswer(isRight, isRight ? [] : missed);
    // Someone who has compared their own words has had their feedback.
    if (question.form === 'say') onDone(!isRight);
    else setWasRight(isRight);
  }
  const { prompt } = question;
  // A component is asked through one of its dishes, whose own marks are the answer.
  const told = { ...fact, item: prompt.item, isShared: false };

  return (
    <>
      <section className="step question">
        {prompt.code === 'description.photo' ? (
          <PhotoClue question={question} />
        ) : (
          <ItemPicture
            item={'other' in prompt ? prompt.other : prompt.item}
            isHidden={WITHOUT_PHOTO.test(prompt.code)}
          />
        )}
        <p className="cluster">
          {isRetry && <span className="badge">{t`Another try`}</span>}
          {change && !isRetry && <span className="badge alert">{t`Changed`}</span>}
          <span className="eyebrow">
            {GENERAL.includes(prompt.code) ? t`General knowledge` : topicLabel(fact.topic)}
          </span>
        </p>
        <StepHeading>{promptText(prompt)}</StepHeading>
        {question.quote && prompt.code !== 'description.photo' && (
          <p className={'other' in prompt ? 'small' : 'table-line'}>{quoteText(question)}</p>
        )}
        <AnswerForm
          question={question}
          isAnswered={isAnswered}
          onAnswer={answer}
          onUnsure={() => answer(false, wrongChoices(question, []))}
        />
        {isAnswered && (
          <Feedback
            wasRight={wasRight}
            remark={!wasRight && comesBack && t`You’ll get another try.`}
          >
            {(!wasRight || fact.isAllergen || change || question.form === 'type') && (
              <>
                <p className="entry-name">{subjectOf(told)}</p>
                <FactList facts={[told]} track={track} changes={change ? [change] : []} />
              </>
            )}
          </Feedback>
        )}
      </section>
      {isAnswered && (
        <div className="lesson-actions">
          <button type="button" className="button" onClick={() => onDone(!wasRight)}>
            {t`Continue`}
          </button>
        </div>
      )}
    </>
  );
}

/** The words stand in for a picture that did not come, or cannot be seen. */
function PhotoClue({ question }: { question: Question }) {
  const [isMissing, setMissing] = useState(false);
  const onMissing = useCallback(() => setMissing(true), []);
  return (
    <>
      <ItemPhoto item={question.prompt.item} size="lead" isUnnamed onMissing={onMissing} />
      <details className="general" open={isMissing}>
        <summary>{t`Describe it to me`}</summary>
        <p className="table-line">{quoteText(question)}</p>
      </details>
    </>
  );
}
