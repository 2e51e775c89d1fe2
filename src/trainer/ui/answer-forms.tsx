import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { ALLERGENS, type Allergen } from '../../domain/menu/allergens.ts';
import { wrongChoices, wrongPicks } from '../../domain/training/questions/missed-allergens.ts';
import {
  allergenReply,
  isRightChoice,
  type Option,
  type Question,
} from '../../domain/training/questions/question.ts';
import { isRightTyped } from '../../domain/training/questions/typed-answer.ts';
import { allergenName } from '../words/allergens.ts';
import { listed } from '../words/format.ts';
import { answerText, replyText } from '../words/replies.ts';

interface FormProps<Form = Question['form']> {
  question: Question & { form: Form };
  isAnswered: boolean;
  onAnswer: (isRight: boolean, missed?: Allergen[]) => void;
  onUnsure: () => void;
}

export function AnswerForm({ question, ...form }: FormProps) {
  switch (question.form) {
    case 'type':
      return <TypeIt question={question} {...form} />;
    case 'say':
      return (
        <SayAloud answer={answerText(question)} onAnswer={form.onAnswer}>
          {t`Say it aloud, as you would to a guest. Then compare.`}
        </SayAloud>
      );
    case 'pick':
      return <PickAllergens question={question} {...form} />;
    default:
      return (
        <Choose
          {...form}
          options={question.options}
          takesMany={question.form === 'all'}
          onAnswer={(isRight, chosen) => form.onAnswer(isRight, wrongChoices(question, chosen))}
        />
      );
  }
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
          <li
            key={index}
            className={`choice ${option.isRight ? 'right' : 'wrong'} ${chosen.includes(option) ? 'chosen' : ''}`}
          >
            {replyText(option.reply)}
            <span className="small">{markOf(option.isRight, chosen.includes(option))}</span>
          </li>
        ))}
    </ul>
  );
}

function NotSure({ onUnsure }: Pick<FormProps, 'onUnsure'>) {
  return (
    <button type="button" className="button secondary" onClick={onUnsure}>
      {t`I’m not sure`}
    </button>
  );
}

interface CheckedProps extends Pick<FormProps, 'onUnsure'> {
  canCheck: boolean;
  onCheck: () => void;
  children: ReactNode;
}

function Checked({ canCheck, onCheck, onUnsure, children }: CheckedProps) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (canCheck) onCheck();
      }}
    >
      {children}
      <div className="lesson-actions">
        <NotSure onUnsure={onUnsure} />
        <button type="submit" className="button" aria-disabled={!canCheck || undefined}>
          {t({ message: 'Check', context: 'Mark my answer' })}
        </button>
      </div>
    </form>
  );
}

interface TicksProps extends Pick<FormProps, 'onUnsure'> {
  legend: string;
  layout?: 'chips';
  options: Option[];
  onCheck: (chosen: Option[]) => void;
}

function Ticks({ legend, layout, options, onCheck, onUnsure }: TicksProps) {
  const [ticked, setTicked] = useState<Option[]>([]);
  return (
    <Checked canCheck={ticked.length > 0} onCheck={() => onCheck(ticked)} onUnsure={onUnsure}>
      <fieldset className={`field options ${layout ?? ''}`}>
        <legend className="small">{legend}</legend>
        {options.map((option, index) => (
          <label key={index} className="choice">
            <input
              type="checkbox"
              checked={ticked.includes(option)}
              onChange={({ target }) =>
                setTicked(
                  target.checked ? [...ticked, option] : ticked.filter((other) => other !== option),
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

interface ChooseProps extends Pick<FormProps, 'isAnswered' | 'onUnsure'> {
  options: Option[];
  takesMany?: boolean;
  onAnswer: (isRight: boolean, chosen: Option[]) => void;
}

export function Choose({ options, takesMany, isAnswered, onAnswer, onUnsure }: ChooseProps) {
  const [chosen, setChosen] = useState<Option[]>([]);
  function choose(some: Option[]) {
    setChosen(some);
    onAnswer(isRightChoice(options, some), some);
  }

  if (isAnswered) return <Marked options={options} chosen={chosen} />;
  if (takesMany)
    return (
      <Ticks
        legend={t`Choose all that apply.`}
        options={options}
        onCheck={choose}
        onUnsure={onUnsure}
      />
    );
  return (
    <>
      <div className="options" role="group" aria-labelledby="step-heading">
        {options.map((option, index) => (
          <button key={index} type="button" className="choice" onClick={() => choose([option])}>
            {replyText(option.reply)}
          </button>
        ))}
      </div>
      <div className="lesson-actions">
        <NotSure onUnsure={onUnsure} />
      </div>
    </>
  );
}

/** Every allergen is there to tap, so that none is singled out as absent. */
function PickAllergens({ question, isAnswered, onAnswer, onUnsure }: FormProps<'pick'>) {
  const [options] = useState(() =>
    ALLERGENS.map((one) => ({
      reply: allergenReply(one),
      isRight: question.allowed.includes(one),
    })),
  );
  const [wrong, setWrong] = useState<Allergen[]>([]);
  function check(ticked: Option[]) {
    const mistakes = wrongPicks(
      question,
      ticked.flatMap(({ reply }) => (reply.is === 'allergen' ? reply.allergen : [])),
    );
    setWrong(mistakes);
    onAnswer(mistakes.length === 0, mistakes);
  }

  if (!isAnswered) {
    const legend = t`Tap all that it contains, or may contain.`;
    return (
      <Ticks legend={legend} layout="chips" options={options} onCheck={check} onUnsure={onUnsure} />
    );
  }
  const named = (isMarked: boolean) =>
    listed(wrong.filter((one) => question.allowed.includes(one) === isMarked).map(allergenName));
  const [leftOut, added] = [named(true), named(false)];
  return (
    <>
      {leftOut && <p>{t`You left out ${leftOut}.`}</p>}
      {added && (
        <p>{t`It is not marked for ${added}, though only a confirmation says that it is free.`}</p>
      )}
    </>
  );
}

function TypeIt({ question: { expected }, isAnswered, onAnswer, onUnsure }: FormProps<'type'>) {
  const [typed, setTyped] = useState('');
  if (isAnswered) return typed && <p className="small">{t`You typed “${typed}”.`}</p>;
  return (
    <Checked
      canCheck={typed.trim() !== ''}
      onCheck={() => onAnswer(isRightTyped(expected, typed))}
      onUnsure={onUnsure}
    >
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

interface SayProps extends Pick<FormProps, 'onAnswer'> {
  answer: string;
  /** What to do before comparing. */
  children: string;
}

export function SayAloud({ answer, onAnswer, children }: SayProps) {
  const [isShown, setShown] = useState(false);
  if (!isShown) {
    return (
      <>
        <p>{children}</p>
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
      <p className="table-line revealed" tabIndex={-1} ref={takeFocus}>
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
