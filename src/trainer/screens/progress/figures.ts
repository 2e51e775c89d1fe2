import { t } from '@lingui/core/macro';
import type { Status } from '../../../domain/training/pace.ts';
import type { Tally } from '../../../domain/training/readiness.ts';
import type { PersonReport } from '../../../domain/training/team-report.ts';

const STATUSES: Record<Status, () => string> = {
  ready: () => t`Ready`,
  'on-track': () => t`On track`,
  behind: () => t`Behind`,
  stopped: () => t`Stopped`,
  'not-started': () => t`Not started`,
};

export const statusName = (status: Status) => STATUSES[status]();

export const countWho = (people: PersonReport[], status: Status) =>
  people.filter((person) => person.path.status === status).length;

export const isComplete = ({ known, total }: Tally) => total > 0 && known === total;

/** Rounded down, so that 100% means all of it. */
export const percent = ({ known, total }: Tally) =>
  total > 0 ? `${Math.floor((100 * known) / total)}%` : '–';
