import type { Status } from '../training/pace.ts';

/** How a nudge goes, or why it does not. `private.nudge_outlook` decides. */
export const NUDGE_OUTLOOKS = [
  'push',
  'mail',
  'studying',
  'nudged',
  'reminded',
  'off',
  'declined',
  'no_lessons',
  'quiet',
  'outside_hours',
  'unreachable',
] as const;

export type NudgeOutlook = (typeof NUDGE_OUTLOOKS)[number];

export const goesOut = (outlook: NudgeOutlook) => outlook === 'push' || outlook === 'mail';

export const needsNudge = (status: Status) => status === 'stopped' || status === 'not-started';
