import type { ReactNode } from 'react';
import { Tick } from './stage-path.tsx';
import { StepHeading } from './step-heading.tsx';

interface Props {
  title: string;
  /** A stage's seal is grander than a round's. */
  isGrand?: boolean;
  actions: ReactNode;
  children: ReactNode;
}

const RAYS = Array.from({ length: 24 }, (_, index) => index * 15);

/** The end of a round, a lesson or a stage. */
export function Milestone({ title, isGrand, actions, children }: Props) {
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
