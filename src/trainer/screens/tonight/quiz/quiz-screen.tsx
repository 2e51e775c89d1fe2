import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Link, Redirect } from 'wouter';
import { quickQuestions } from '../../../../domain/tonight/questions/questions.ts';
import type { TonightQuestion } from '../../../../domain/tonight/questions/tonight-question.ts';
import { useTonight } from '../../../sync/use-tonight.ts';
import { Milestone } from '../../../ui/milestone.tsx';
import { useTonightQuestions } from '../../../ui/use-tonight-questions.ts';
import { QuizCard } from './quiz-card.tsx';

export function QuizScreen() {
  const { tonight, markRead } = useTonight();
  const [attempt, setAttempt] = useState(0);
  const { questions, version } = useTonightQuestions(tonight, quickQuestions, attempt);
  const [revision] = useState(tonight.revision);
  // Nobody is asked about a change that they have yet to read.
  if (questions.length === 0 || tonight.revision !== revision)
    return <Redirect to="/tonight" replace />;

  return (
    <Quiz
      key={version}
      questions={questions}
      onFinish={(right) => markRead({ asked: questions.length, right })}
      onAgain={() => setAttempt(attempt + 1)}
    />
  );
}

interface Props {
  questions: TonightQuestion[];
  onFinish: (rightCount: number) => void;
  onAgain: () => void;
}

function Quiz({ questions, onFinish, onAgain }: Props) {
  const [at, setAt] = useState(0);
  const [right, setRight] = useState(0);
  const [question, asked] = [questions[at], questions.length];

  if (!question) {
    const actions = (
      <>
        <button type="button" className="button secondary" onClick={onAgain}>{t`Try again`}</button>
        <Link className="button" href="/learn">{t`Today’s lesson`}</Link>
      </>
    );
    return (
      <Milestone
        title={right === asked ? t`Ready for tonight` : t`Worth another look`}
        actions={actions}
      >
        <p>{t`${right} of ${asked} right.`}</p>
        <p>
          <Link className="text-button" href="/tonight">{t`Back to the briefing`}</Link>
        </p>
      </Milestone>
    );
  }

  function record(isRight: boolean) {
    const total = right + Number(isRight);
    setRight(total);
    if (at === asked - 1) onFinish(total);
  }
  return (
    <div className="wrap lesson">
      <div className="lesson-bar">
        <progress aria-label={t`Quick questions`} value={at} max={asked} />
        <Link className="text-button" href="/tonight">{t`Back to the briefing`}</Link>
      </div>
      <QuizCard
        key={at}
        asked={question}
        number={at + 1}
        count={asked}
        onAnswer={record}
        onDone={() => setAt(at + 1)}
      />
    </div>
  );
}
