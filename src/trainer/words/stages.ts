import { plural, t } from '@lingui/core/macro';
import type { Job, Track } from '../../domain/team/job.ts';
import type { Stage } from '../../domain/training/stage-defaults.ts';

const JOBS: Record<Job, () => string> = {
  server: () => t`Server`,
  bartender: () => t`Bartender`,
  host: () => t`Host`,
  runner: () => t`Runner`,
};

export const jobLabel = (job: Job) => JOBS[job]();

export function stageName(track: Track, stage: Stage): string {
  if (stage === 1) return track === 'bartender' ? t`Bar ready` : t`Floor ready`;
  return stage === 2 ? t`Confident` : t`Expert`;
}

export const readyWith = (newThings: number) =>
  plural(newThings, {
    0: 'Ready',
    one: 'Ready, # new thing to learn',
    other: 'Ready, # new things to learn',
  });
