import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import {
  isRightChoice,
  type Expected,
  type Option,
} from '../../../domain/training/questions/question.ts';
import { isRightTyped } from '../../../domain/training/questions/typed-answer.ts';
import { replyText } from '../../words/replies.ts';

interface FormProps {
  isAnswered: boolean;
  onAnswer: (isRight: boolean) => void;
}

function markOf(isRight: boolean, wasChosen: boolean): string {
  if (!isRight) return t`Your choice`;
  return wasChosen ? t({ message: 'Right', context: 'A correct answer' }) : t`The answer`;
}

/** Once answered, the options that mattered: the right ones, and any others that were chosen. */
function Marked({ options, chosen }: { options: Option[]; chosen: Option[] }) {
  return (
    <ul className="plain-list options">
      {options
        .filter((option) => option.isRight || chosen.includes(option))
        .map((option, index) => (
          <li key={index} className={`choice ${option.isRight ? 'right' : 'wrong'}`}>
            {replyText(option.reply)}
            <span className="small">{markOf(option.isRight, chosen.includes(option))}</span>
          </li>
        ))}
    </ul>
  );
}

export function ChooseOne({ options, isAnswered, onAnswer }: FormProps & { options: Option[] }) {
  const [chosen, setChosen] = useState<Option[]>([]);
  if (isAnswered) return <Marked options={options} chosen={chosen} />;
  return (
    <div className="options" role="group" aria-labelledby="step-heading">
      {options.map((option, index) => (
        <button
          key={index}
          type="button"
          className="choice"
          onClick={() => {
            setChosen([option]);
            onAnswer(option.isRight);
          }}
        >
          {replyText(option.reply)}
        </button>
      ))}
    </div>
  );
}

function Checked({
  canCheck,
  onCheck,
  children,
}: {
  canCheck: boolean;
  onCheck: () => void;
  children: ReactNode;
}) {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (canCheck) onCheck();
      }}
    >
      {children}
      <button type="submit" className="button" aria-disabled={!canCheck || undefined}>
        {t({ message: 'Check', context: 'Mark my answer' })}
      </button>
    </form>
  );
}

export function ChooseAll({ options, isAnswered, onAnswer }: FormProps & { options: Option[] }) {
  const [chosen, setChosen] = useState<Option[]>([]);
  if (isAnswered) return <Marked options={options} chosen={chosen} />;
  return (
    <Checked canCheck={chosen.length > 0} onCheck={() => onAnswer(isRightChoice(options, chosen))}>
      <fieldset className="field options">
        <legend className="small">{t`Choose all that apply.`}</legend>
        {options.map((option, index) => (
          <label key={index} className="choice">
            <input
              type="checkbox"
              checked={chosen.includes(option)}
              onChange={({ target }) =>
                setChosen(
                  target.checked ? [...chosen, option] : chosen.filter((other) => other !== option),
                )
              }
            />
            {replyText(option.reply)}
          </label>
        ))}
      </fieldset>
    </Checked>
  );
}

export function TypeIt({ expected, isAnswered, onAnswer }: FormProps & { expected: Expected }) {
  const [typed, setTyped] = useState('');
  if (isAnswered) return typed && <p className="small">{t`You typed “${typed}”.`}</p>;
  return (
    <Checked canCheck={typed.trim() !== ''} onCheck={() => onAnswer(isRightTyped(expected, typed))}>
      <input
        className="input"
        aria-labelledby="step-heading"
        placeholder={t`Type your answer`}
        inputMode={expected.is === 'amount' ? 'decimal' : 'text'}
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        maxLength={300}
        autoFocus
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </Checked>
  );
}

const takeFocus = (element: HTMLElement | null) => element?.focus();

export function SayAloud({ answer, onAnswer }: FormProps & { answer: string }) {
  const [isShown, setShown] = useState(false);
  if (!isShown) {
    return (
      <>
        <p>{t`Say it aloud, as you would to a guest. Then compare.`}</p>
        <div className="lesson-actions">
          <button type="button" className="button" onClick={() => setShown(true)}>
            {t`Compare`}
          </button>
        </div>
      </>
    );
  }
  return (
    <>
      <p className="table-line feedback" tabIndex={-1} ref={takeFocus}>
        {answer}
      </p>
      <p className="small">{t`Your own words count, if they say the same.`}</p>
      <div key="verdict" className="lesson-actions">
        <button type="button" className="button secondary" onClick={() => onAnswer(false)}>
          {t`Not yet`}
        </button>
        <button type="button" className="button" onClick={() => onAnswer(true)}>
          {t`I had it`}
        </button>
      </div>
    </>
  );
}
