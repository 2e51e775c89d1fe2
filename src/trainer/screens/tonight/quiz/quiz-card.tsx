import { t } from '@lingui/core/macro';
import { useState } from 'react';
import {
  isOnAllergens,
  subjectOf,
  type TonightQuestion,
} from '../../../../domain/tonight/questions/tonight-question.ts';
import { textReply } from '../../../../domain/training/questions/question.ts';
import { AnswerForm, Choose, SayAloud } from '../../../ui/answer-forms.tsx';
import { Feedback } from '../../../ui/feedback.tsx';
import { AllergenFacts } from '../../../ui/allergen-facts.tsx';
import { ItemPicture } from '../../../ui/item-picture.tsx';
import { StepHeading } from '../../../ui/step-heading.tsx';
import {
  placeText,
  tonightAnswerText,
  tonightPromptText,
  tonightReplyText,
} from '../../../words/tonight-questions.ts';

interface Props {
  asked: TonightQuestion;
  number: number;
  count: number;
  onAnswer: (isRight: boolean) => void;
  onDone: () => void;
}

export function QuizCard({ number, count, onAnswer, onDone, ...props }: Props) {
  // The forms know an option by its identity, and each refresh makes the questions anew.
  const [asked] = useState(props.asked);
  const [options] = useState(() =>
    (asked.about === 'briefing' ? asked.options : []).map(({ reply, isRight }) => ({
      reply: textReply(tonightReplyText(reply)),
      isRight,
    })),
  );
  const [wasRight, setWasRight] = useState<boolean>();
  const isAnswered = wasRight !== undefined;
  const isAloud = asked.about === 'briefing' && options.length === 0;
  const item = subjectOf(asked);

  function answer(isRight: boolean) {
    if (isAnswered) return;
    onAnswer(isRight);
    if (isAloud) onDone();
    else setWasRight(isRight);
  }
  const form = { isAnswered, onAnswer: answer, onUnsure: () => answer(false) };

  return (
    <>
      <section className={item ? 'step question' : 'step question unpictured'}>
        {item && <ItemPicture item={item} />}
        <p className="eyebrow">{placeText(asked, number, count)}</p>
        <StepHeading title={t`Tonight`}>{tonightPromptText(asked)}</StepHeading>
        {asked.about === 'briefing' && asked.prompt.code === 'note.gap' && (
          <p className="table-line">{asked.prompt.quote}</p>
        )}
        {asked.about === 'item' ? (
          <AnswerForm question={asked.question} {...form} />
        ) : isAloud ? (
          <SayAloud answer={tonightAnswerText(asked)} onAnswer={answer}>
            {t`Say it from memory. Then compare.`}
          </SayAloud>
        ) : (
          <Choose options={options} {...form} />
        )}
        {isAnswered && (
          <Feedback wasRight={wasRight}>
            {asked.about === 'item' && asked.question.form === 'type' && (
              <p className="entry-name">{tonightAnswerText(asked)}</p>
            )}
            {item && isOnAllergens(asked) && <AllergenFacts item={item} brief />}
          </Feedback>
        )}
      </section>
      {isAnswered && (
        <div className="lesson-actions">
          <button type="button" className="button" onClick={onDone}>{t`Continue`}</button>
        </div>
      )}
    </>
  );
}
