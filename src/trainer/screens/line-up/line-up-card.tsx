import { t } from '@lingui/core/macro';
import { useState } from 'react';
import {
  isOnAllergens,
  subjectOf,
  type TonightQuestion,
} from '../../../domain/tonight/questions/tonight-question.ts';
import { AllergenFacts } from '../../ui/allergen-facts.tsx';
import { ItemPicture } from '../../ui/item-picture.tsx';
import { StepHeading } from '../../ui/step-heading.tsx';
import { placeText, tonightAnswerText, tonightPromptText } from '../../words/tonight-questions.ts';

interface Props {
  asked: TonightQuestion;
  number: number;
  count: number;
  onMove: (step: 1 | -1) => void;
}

const takeFocus = (element: HTMLElement | null) => element?.focus();

export function LineUpCard({ asked, number, count, onMove }: Props) {
  const [isShown, setShown] = useState(false);
  const item = subjectOf(asked);
  // The item's allergens are then the answer, and are not given twice.
  const isAllMarks = asked.about === 'item' && asked.question.form === 'pick';
  const onward = number < count ? t`Next question` : t`Finish`;

  return (
    <>
      <section className={item ? 'step' : 'step unpictured'}>
        {item && <ItemPicture item={item} />}
        <p className="eyebrow">{placeText(asked, number, count)}</p>
        <StepHeading title={t`Line-up`}>{tonightPromptText(asked)}</StepHeading>
        {asked.about === 'briefing' && asked.prompt.code === 'note.gap' && (
          <p className="table-line">{asked.prompt.quote}</p>
        )}
        {isShown ? (
          <div ref={takeFocus} tabIndex={-1} className="feedback">
            {!isAllMarks && <p className="line-up-answer">{tonightAnswerText(asked)}</p>}
            {item && isOnAllergens(asked) && <AllergenFacts item={item} brief />}
          </div>
        ) : (
          <p className="small">{t`Read it aloud, and let the team answer.`}</p>
        )}
      </section>
      <div key={String(isShown)} className="lesson-actions">
        {number > 1 && (
          <button
            type="button"
            className="button secondary"
            onClick={() => onMove(-1)}
          >{t`Previous`}</button>
        )}
        <button
          type="button"
          className="button"
          onClick={() => (isShown ? onMove(1) : setShown(true))}
        >
          {isShown ? onward : t`Show the answer`}
        </button>
      </div>
    </>
  );
}
