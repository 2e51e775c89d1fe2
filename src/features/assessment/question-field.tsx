import { memo, type SyntheticEvent } from 'react';
import { answerFormat, applyNoneRule, type Question } from '../../domain/assessment/question.ts';
import { ChoiceGroup } from '../../ui/choice-group.tsx';
import { TextField } from '../../ui/field.tsx';

interface Props {
  question: Question;
  number: number;
  error?: string;
}

/** The form is drawn again at every keystroke, and its questions need not be. */
export const QuestionField = memo(function QuestionField({ question, number, error }: Props) {
  const format = answerFormat(question);
  const field = {
    name: question.id,
    label: (
      <>
        <span className="question-number">{number}.</span> {question.label}
      </>
    ),
    hint: question.hint,
    optional: !question.required,
    error,
  };

  switch (format.kind) {
    case 'scale': {
      const { scale_left_label: low = 'Low', scale_right_label: high = 'High' } = question;
      const options = [low, '', '', '', high].map((spoken, index) => ({
        id: String(index + 1),
        label: String(index + 1),
        spoken,
      }));
      return (
        <ChoiceGroup {...field} options={options} layout="scale">
          <p className="scale-ends small" aria-hidden="true">
            <span>{low}</span>
            <span>{high}</span>
          </p>
        </ChoiceGroup>
      );
    }
    case 'one':
      return <ChoiceGroup {...field} options={format.options} />;
    case 'many':
      return (
        <div onInput={keepNoneAlone}>
          <ChoiceGroup {...field} options={format.options} layout="long" multiple />
        </div>
      );
    case 'number':
      // Not type="number", which reports "ten" as blank and so could never say what is wrong.
      return <TextField {...field} inputMode="numeric" unit={format.unit} />;
    case 'text':
      return <TextField {...field} />;
  }
});

/** Runs before the form's own handler, which then reads the corrected boxes. */
function keepNoneAlone({ target, currentTarget }: SyntheticEvent): void {
  if (!(target instanceof HTMLInputElement) || !target.checked) return;
  const checked = [...currentTarget.querySelectorAll<HTMLInputElement>('input:checked')];
  const kept = applyNoneRule(
    checked.map(({ value }) => value),
    target.value,
  );
  for (const box of checked) box.checked = kept.includes(box.value);
}
