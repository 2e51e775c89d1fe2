import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Track } from '../../domain/team/job.ts';
import type { Tally } from '../../domain/training/readiness.ts';
import type { Stage } from '../../domain/training/stage-defaults.ts';
import { stageName } from '../words/stages.ts';
import { Meter } from './meter.tsx';

type Stop = Tally & { stage: Stage; isReached: boolean; learning?: number };

interface Props {
  track: Track;
  stages: Stop[];
  /** More to say of a stage, under its bar. */
  noteOn?: (stop: Stop, isCurrent: boolean) => ReactNode;
}

/** A job's stages as stops on a line: those reached, the one in hand, and those ahead. */
export function StagePath({ track, stages, noteOn }: Props) {
  const current = stages.find(({ isReached }) => !isReached);
  return (
    <ol className="plain-list path">
      {stages.map((stop, index) => (
        <li
          key={stop.stage}
          className={stop.isReached ? 'reached' : undefined}
          aria-current={stop === current ? 'step' : undefined}
        >
          <span className="path-stop" aria-hidden="true">
            {stop.isReached ? <Tick /> : index + 1}
          </span>
          <div className="metered">
            <strong>
              {stageName(track, stop.stage)}
              {stop.isReached && <span className="visually-hidden">, {t`reached`}</span>}
            </strong>
            <Meter {...stop} />
            {noteOn?.(stop, stop === current)}
          </div>
        </li>
      ))}
    </ol>
  );
}

export function Tick() {
  return (
    <svg className="tick" viewBox="0 0 24 24" aria-hidden="true">
      <path d="m5 12.5 4.5 4.5L19 7" pathLength={1} />
    </svg>
  );
}
