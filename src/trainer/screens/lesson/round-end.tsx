import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { LearnerState } from '../../../domain/training/learner-state.ts';
import { Meter } from '../../ui/meter.tsx';
import { Milestone } from '../../ui/milestone.tsx';
import { Tick } from '../../ui/stage-path.tsx';
import { subjectOf } from '../../words/topics.ts';
import { stageName } from '../../words/stages.ts';
import type { Recorded } from './lesson-runner.tsx';

interface Props {
  taken: Recorded[];
  learner: LearnerState;
  goOnLabel: string;
  goOn: () => void;
  children?: ReactNode;
}

export function RoundSummary({ taken, learner, goOnLabel, goOn, children }: Props) {
  const answers = taken.filter(({ outcome }) => outcome !== 'shown');
  const [asked, right] = [
    answers.length,
    answers.filter(({ outcome }) => outcome === 'right').length,
  ];
  const lastOutcomes = new Map(answers.map(({ facts: [fact], outcome }) => [fact, outcome]));
  const bySubject = Map.groupBy(lastOutcomes, ([fact]) => (fact ? subjectOf(fact) : ''));
  const standing = learner.stages.find(({ stage }) => stage === learner.stage);

  const actions = (
    <>
      <Link className="button secondary" href="/learn">
        {t`Stop here`}
      </Link>
      <button type="button" className="button" onClick={goOn}>
        {goOnLabel}
      </button>
    </>
  );
  return (
    <Milestone title={right === asked ? t`A clean round` : t`Round done`} actions={actions}>
      <p>
        {right * 2 >= asked
          ? t`${right} of ${asked} right.`
          : t`A hard one. Each try helps it stick.`}{' '}
        {children}
      </p>
      <ul className="plain-list round-items">
        {[...bySubject].map(([name, outcomes]) => (
          <li key={name}>
            {name}
            {outcomes.every(([, outcome]) => outcome === 'right') ? (
              <Tick />
            ) : (
              <span className="small">{t`Comes back`}</span>
            )}
          </li>
        ))}
      </ul>
      {standing && (
        <div className="metered">
          <strong>{stageName(learner.track, standing.stage)}</strong>
          <Meter {...standing} />
        </div>
      )}
    </Milestone>
  );
}
