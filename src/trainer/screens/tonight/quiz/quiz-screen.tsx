import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Link, Redirect } from 'wouter';
import { quickQuestions } from '../../../../domain/tonight/questions/questions.ts';
import type { TonightQuestion } from '../../../../domain/tonight/questions/tonight-question.ts';
import { useTonight } from '../../../sync/use-tonight.ts';
import { useTonightQuestions } from '../../../ui/use-tonight-questions.ts';
import { QuizCard } from './quiz-card.tsx';
import { QuizEnd } from './quiz-end.tsx';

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
  const [missed, setMissed] = useState<TonightQuestion[]>([]);
  const [question, asked] = [questions[at], questions.length];

  if (!question) return <QuizEnd asked={asked} missed={missed} onAgain={onAgain} />;

  const record = (isRight: boolean) => {
    const all = isRight ? missed : [...missed, question];
    setMissed(all);
    if (at === asked - 1) onFinish(asked - all.length);
  };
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
