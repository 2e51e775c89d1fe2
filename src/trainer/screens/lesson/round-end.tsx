import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { LearnerState } from '../../../domain/training/learner-state.ts';
import { Meter } from '../../ui/meter.tsx';
import { Tick } from '../../ui/stage-path.tsx';
import { subjectOf } from '../../words/topics.ts';
import { stageName } from '../../words/stages.ts';
import type { Recorded } from './lesson-runner.tsx';
import { StepHeading } from './step-heading.tsx';

interface MilestoneProps {
  title: string;
  /** A stage's seal is grander than a round's. */
  isGrand?: boolean;
  actions: ReactNode;
  children: ReactNode;
}

const RAYS = Array.from({ length: 24 }, (_, index) => index * 15);

/** The end of a round, a lesson or a stage. */
export function Milestone({ title, isGrand, actions, children }: MilestoneProps) {
  return (
    <div className={`wrap lesson milestone ${isGrand ? 'grand' : ''}`}>
      <div className="seal">
        <svg className="rays" viewBox="-50 -50 100 100" aria-hidden="true">
          {RAYS.map((angle) => (
            <path key={angle} d={`M0-38v-${angle % 30 ? 5 : 10}`} transform={`rotate(${angle})`} />
          ))}
        </svg>
        <Tick />
      </div>
      <StepHeading id="milestone-heading">{title}</StepHeading>
      {children}
      <div className="lesson-actions">{actions}</div>
    </div>
  );
}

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
