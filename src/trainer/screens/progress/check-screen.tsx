import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { trackOf } from '../../../domain/team/job.ts';
import { checkQuestions } from '../../../domain/training/spoken-questions.ts';
import { STAGES, type Stage } from '../../../domain/training/stage-defaults.ts';
import type { PersonReport } from '../../../domain/training/team-report.ts';
import { signOff } from '../../api/sign-offs.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { useTraining } from '../../sync/use-training.ts';
import { ActionButton } from '../../ui/manager/action-button.tsx';
import { NotFound } from '../../ui/not-found.tsx';
import { Screen } from '../../ui/screen.tsx';
import { promptText } from '../../words/prompts.ts';
import { answerText } from '../../words/replies.ts';
import { stageName } from '../../words/stages.ts';
import { WithPerson } from './with-person.tsx';

/** As in the `sign_off` function. */
const LONGEST_QUESTION = 1000;

export function CheckScreen() {
  const params = useParams<{ stage: string }>();
  const stage = STAGES.find((one) => String(one) === params.stage);
  const { stamp } = useRestaurant().workspace;
  return (
    <WithPerson>
      {(person) =>
        stage && person.path.stages.some((one) => one.stage === stage) ? (
          // An answer that the manager reads out must be the menu's as it now is.
          <Check key={`${stamp} ${person.path.job}`} person={person} stage={stage} />
        ) : (
          <NotFound />
        )
      }
    </WithPerson>
  );
}

function Check({ person: { id, name, path }, stage }: { person: PersonReport; stage: Stage }) {
  const { restaurant } = useRestaurant();
  const training = useTraining();
  const [, navigate] = useLocation();
  const { job, weakSpots } = path;
  const track = trackOf(job);
  const [check] = useState(() => ({
    id: crypto.randomUUID(),
    questions: checkQuestions(training, { track, stage, weakSpots }, Math.random),
  }));
  const [asked, setAsked] = useState(0);
  const [title, page] = [stageName(track, stage), `/progress/team/${id}`];
  const [number, count] = [asked + 1, check.questions.length];
  const question = check.questions[asked]?.question;
  const above = <p className="eyebrow">{t`${name} · ${title}`}</p>;

  async function sign() {
    const questions = check.questions.map((one) =>
      [...promptText(one.question.prompt)].slice(0, LONGEST_QUESTION).join(''),
    );
    await change(signOff(restaurant.id, { id: check.id, memberId: id, job, stage, questions }));
    navigate(page, { replace: true });
  }

  if (!question) {
    return (
      <Screen title={t`Your word`} above={above} width="form">
        <p className="lede">{t`From what you heard, do you sign ${name} off as “${title}”?`}</p>
        {!path.stages.some((one) => one.stage === stage && one.isReached) && (
          <p className="notice">{t`Their lessons have not reached this stage yet.`}</p>
        )}
        <p>{t`Signing off records the date, your name and the questions. There is no grade, and “Not yet” records nothing.`}</p>
        <ActionButton label={t`Sign off`} className="button" run={sign} />
        <Link className="button secondary" href={page}>
          {t`Not yet`}
        </Link>
      </Screen>
    );
  }
  return (
    <Screen title={t`Question ${number} of ${count}`} above={above} width="form">
      <div className="panel stack check">
        <p className="small">{t`Read this out. They answer aloud.`}</p>
        <p className="check-question">{promptText(question.prompt)}</p>
        <dl className="taught part">
          <dt>{t`Listen for`}</dt>
          <dd>{answerText(question)}</dd>
        </dl>
      </div>
      <div className="form-actions">
        <button type="button" className="button" onClick={() => setAsked(number)}>
          {number < count ? t`Next question` : t`Finish`}
        </button>
        <Link className="text-button" href={page}>
          {t`Cancel`}
        </Link>
      </div>
    </Screen>
  );
}
