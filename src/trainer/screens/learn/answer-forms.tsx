import { useState, type ReactNode } from 'react';
import {
  isRightChoice,
  type Option,
  type Question,
} from '../../../domain/training/questions/question.ts';
import { isRightTyped } from '../../../domain/training/questions/typed-answer.ts';

interface FormProps {
  isAnswered: boolean;
  onAnswer: (isRight: boolean) => void;
}

/** Once answered, the options that mattered: the right ones, and any others that were chosen. */
function Marked({ options, chosen }: { options: Option[]; chosen: string[] }) {
  return (
    <ul className="plain-list options">
      {options
        .filter(({ text, isRight }) => isRight || chosen.includes(text))
        .map(({ text, isRight }) => (
          <li key={text} className={`choice ${isRight ? 'right' : 'wrong'}`}>
            {text}
            <span className="small">
              {isRight ? (chosen.includes(text) ? 'Right' : 'The answer') : 'Your choice'}
            </span>
          </li>
        ))}
    </ul>
  );
}

export function ChooseOne({ options, isAnswered, onAnswer }: FormProps & { options: Option[] }) {
  const [chosen, setChosen] = useState<string[]>([]);
  if (isAnswered) return <Marked options={options} chosen={chosen} />;
  return (
    <div className="options" role="group" aria-labelledby="step-heading">
      {options.map(({ text, isRight }) => (
        <button
          key={text}
          type="button"
          className="choice"
          onClick={() => {
            setChosen([text]);
            onAnswer(isRight);
          }}
        >
          {text}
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
        Check
      </button>
    </form>
  );
}

export function ChooseAll({ options, isAnswered, onAnswer }: FormProps & { options: Option[] }) {
  const [chosen, setChosen] = useState<string[]>([]);
  if (isAnswered) return <Marked options={options} chosen={chosen} />;
  return (
    <Checked canCheck={chosen.length > 0} onCheck={() => onAnswer(isRightChoice(options, chosen))}>
      <fieldset className="field options">
        <legend className="small">Choose all that apply.</legend>
        {options.map(({ text }) => (
          <label key={text} className="choice">
            <input
              type="checkbox"
              checked={chosen.includes(text)}
              onChange={({ target }) =>
                setChosen(
                  target.checked ? [...chosen, text] : chosen.filter((other) => other !== text),
                )
              }
            />
            {text}
          </label>
        ))}
      </fieldset>
    </Checked>
  );
}

export function TypeIt({
  question,
  isAnswered,
  onAnswer,
}: FormProps & { question: Question & { form: 'type' } }) {
  const [typed, setTyped] = useState('');
  if (isAnswered) return typed && <p className="small">You typed “{typed}”.</p>;
  return (
    <Checked canCheck={typed.trim() !== ''} onCheck={() => onAnswer(isRightTyped(question, typed))}>
      <input
        className="input"
        aria-labelledby="step-heading"
        placeholder="Type your answer"
        inputMode={question.isAmount ? 'decimal' : 'text'}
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
        <p>Say it aloud, as you would to a guest. Then compare.</p>
        <div className="lesson-actions">
          <button type="button" className="button" onClick={() => setShown(true)}>
            Compare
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
      <p className="small">Your own words count, if they say the same.</p>
      <div key="verdict" className="lesson-actions">
        <button type="button" className="button secondary" onClick={() => onAnswer(false)}>
          Not yet
        </button>
        <button type="button" className="button" onClick={() => onAnswer(true)}>
          I had it
        </button>
      </div>
    </>
  );
}
