import { t } from '@lingui/core/macro';
import { Link } from 'wouter';
import type { TonightQuestion } from '../../../../domain/tonight/questions/tonight-question.ts';
import { Milestone } from '../../../ui/milestone.tsx';
import { StepHeading } from '../../../ui/step-heading.tsx';
import { tonightAnswerText, tonightPromptText } from '../../../words/tonight-questions.ts';

interface Props {
  asked: number;
  missed: TonightQuestion[];
  onAgain: () => void;
}

/** Only a clean round earns the seal and leads on. After a miss, the way is back to the briefing. */
export function QuizEnd({ asked, missed, onAgain }: Props) {
  const right = asked - missed.length;
  const score = <p>{t`${right} of ${asked} right.`}</p>;

  if (missed.length === 0)
    return (
      <Milestone
        title={t`Ready for tonight`}
        actions={<Link className="button" href="/learn">{t`Today’s lesson`}</Link>}
      >
        {score}
        <p>
          <Link className="text-button" href="/tonight">{t`Back to the briefing`}</Link>
        </p>
      </Milestone>
    );

  return (
    <div className="wrap lesson quiz-misses">
      <StepHeading title={t`Tonight`}>{t`Worth another look`}</StepHeading>
      {score}
      <dl>
        {missed.map((question, index) => (
          <div key={index}>
            <dt>{tonightPromptText(question)}</dt>
            {question.about === 'briefing' && question.prompt.code === 'note.gap' && (
              <dt>{question.prompt.quote}</dt>
            )}
            <dd>{tonightAnswerText(question)}</dd>
          </div>
        ))}
      </dl>
      <div className="lesson-actions">
        <button type="button" className="button secondary" onClick={onAgain}>{t`Try again`}</button>
        <Link className="button" href="/tonight">{t`Back to the briefing`}</Link>
      </div>
    </div>
  );
}
