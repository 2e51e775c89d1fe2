import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Link } from 'wouter';
import { lineUpQuestions } from '../../../domain/tonight/questions/questions.ts';
import type { TonightQuestion } from '../../../domain/tonight/questions/tonight-question.ts';
import { useTonight } from '../../sync/use-tonight.ts';
import { Milestone } from '../../ui/milestone.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useTonightQuestions } from '../../ui/use-tonight-questions.ts';
import { LineUpCard } from './line-up-card.tsx';

export function LineUpScreen() {
  const { tonight } = useTonight();
  const { questions, version } = useTonightQuestions(tonight, lineUpQuestions);
  const [firstVersion] = useState(version);

  if (questions.length === 0)
    return (
      <Screen title={t`Line-up`}>
        <div className="panel stack">
          <h2>{t`Nothing to ask yet`}</h2>
          <p>{t`The questions come from tonight’s briefing. The pre-shift sheet has some from the menu.`}</p>
          <p className="cluster">
            <Link className="button" href="/manage/tonight">{t`Write the briefing`}</Link>
            <Link
              className="button secondary"
              href="/progress/pre-shift"
            >{t`Pre-shift sheet`}</Link>
          </p>
        </div>
      </Screen>
    );
  return <LineUp key={version} questions={questions} hasChanged={version !== firstVersion} />;
}

function LineUp({ questions, hasChanged }: { questions: TonightQuestion[]; hasChanged: boolean }) {
  const [at, setAt] = useState(0);
  const question = questions[at];

  if (!question) {
    const actions = (
      <>
        <button
          type="button"
          className="button secondary"
          onClick={() => setAt(0)}
        >{t`Start again`}</button>
        <Link className="button" href="/manage/tonight">{t`Back to the briefing`}</Link>
      </>
    );
    return (
      <Milestone title={t`Have a good service`} actions={actions}>
        <p>{t`Anyone who missed line-up finds the briefing when they open the app.`}</p>
      </Milestone>
    );
  }
  return (
    <div className="wrap lesson line-up">
      <div className="lesson-bar">
        <progress aria-label={t`Line-up`} value={at} max={questions.length} />
        <Link className="text-button" href="/manage/tonight">{t`End line-up`}</Link>
      </div>
      {hasChanged && at === 0 && (
        <p
          role="status"
          className="notice"
        >{t`The briefing has changed, so the questions start again.`}</p>
      )}
      <LineUpCard
        key={at}
        asked={question}
        number={at + 1}
        count={questions.length}
        onMove={(step) => setAt(at + step)}
      />
    </div>
  );
}
