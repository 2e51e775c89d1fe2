import type { Tally } from '../../../domain/training/readiness.ts';
import type { PersonReport } from '../../../domain/training/team-report.ts';

export const STANDING_LABELS: Record<PersonReport['standing'], string> = {
  ready: 'Ready',
  'on-track': 'On track',
  behind: 'Behind',
  stopped: 'Stopped',
  'not-started': 'Not started',
};

export const isComplete = ({ known, total }: Tally) => total > 0 && known === total;

/** Rounded down, so that 100% means all of it. */
export const percent = ({ known, total }: Tally) =>
  total > 0 ? `${Math.floor((100 * known) / total)}%` : '–';
