import { roundHalfUp } from '../rounding.ts';
import { categories, CATEGORY_KEYS, type CategoryKey } from './categories.ts';
import { project } from './projection.ts';
import type { Scores } from './scoring.ts';

/** The mail that invites a retake goes out between these ages. An older lead is left in peace. */
export const RETAKE_DAYS = { after: 30, until: 37 };

export const RETAKE_CAVEAT =
  'Both scores come from your own answers, so they show what changed and not why. The projection ' +
  'is the earlier report’s typical estimate with training, and had no date on it.';

export interface Movement {
  before: number;
  projected: number;
  now: number;
  /** Negative when the score fell. */
  change: number;
}

export interface Comparison {
  overall: Movement;
  rows: (Movement & { id: CategoryKey; label: string })[];
}

/** A retake beside the earlier scores, and the projection that their report showed a visitor. */
export function compare(earlier: Scores, later: Scores): Comparison {
  const typical = project(earlier, 'typical');
  const movement = (scoreIn: (scores: Scores) => number): Movement => ({
    before: scoreIn(earlier),
    projected: scoreIn(typical),
    now: scoreIn(later),
    change: roundHalfUp(scoreIn(later) - scoreIn(earlier), 1),
  });
  return {
    overall: movement(({ overall }) => overall),
    rows: CATEGORY_KEYS.map((id) => ({
      id,
      label: categories[id].label,
      ...movement((scores) => scores.categories[id]),
    })),
  };
}

/** "+4", "−2.5" or "0". */
export function signed(change: number, decimals = 0): string {
  const sign = change > 0 ? '+' : change < 0 ? '−' : '';
  return `${sign}${Math.abs(change).toFixed(decimals)}`;
}

/** What happened to the overall score, with no word on why. */
export function retakeVerdict({ before, projected, now, change }: Movement): string {
  const [from, to, goal] = [before, now, projected].map((score) => score.toFixed(1));
  const moved =
    change === 0
      ? `Your score stayed at ${to}.`
      : `Your score ${change > 0 ? 'rose' : 'fell'} from ${from} to ${to}.`;
  const gap = Math.abs(now - projected).toFixed(1);
  const against =
    now === projected
      ? 'That is level with the earlier projection.'
      : `That is ${gap} points ${now > projected ? 'above' : 'below'} the ${goal} projected.`;
  return `${moved} ${against}`;
}
