import { clamp, roundHalfUp } from '../rounding.ts';
import { bandOf, type Band } from './bands.ts';
import { byCategory, type CategoryKey } from './categories.ts';
import { withOverall, type Scores } from './scoring.ts';

export const SCENARIOS = ['conservative', 'typical', 'ambitious', 'bestCase'] as const;
export type Scenario = (typeof SCENARIOS)[number];

interface CategoryModel {
  cap: number;
  alpha: number;
  fidelity: number;
  interval: [low: number, high: number];
}

/** The team's assumptions, not measurements. Effects are percentages of the gap to the ceiling. */
export const categoryModels: Record<CategoryKey, CategoryModel> = {
  menu: { cap: 35, alpha: 1.2, fidelity: 0.85, interval: [15, 35] },
  training: { cap: 30, alpha: 1.1, fidelity: 0.8, interval: [20, 40] },
  service: { cap: 25, alpha: 1.0, fidelity: 0.85, interval: [15, 25] },
  upsell: { cap: 20, alpha: 0.9, fidelity: 0.7, interval: [5, 20] },
  updates: { cap: 30, alpha: 1.3, fidelity: 0.8, interval: [10, 30] },
  feedback: { cap: 15, alpha: 0.8, fidelity: 0.8, interval: [5, 20] },
};

const BAND_MULTIPLIER: Record<Band, number> = { low: 1.5, mid: 1.2, good: 0.9, great: 0.75 };
const HEADROOM_FACTOR = 0.6;
const ENGAGEMENT = 1;
const CEILING = 100;
const MAX_DOSE = 2;
const USUAL_LIMITS = { minDose: 0.85, allowBeyondInterval: 0.15 };
const BEST_CASE_LIMITS = { minDose: 1, allowBeyondInterval: 0.4 };

/**
 * Training closes a share of the gap between a score and the ceiling:
 *
 *     dose  = clamp(engagement * fidelity * bandMultiplier, minDose, maxDose)
 *     share = min(effect * dose * (1 + headroom * (room / 100) ^ alpha), high * (1 + allowBeyond))
 *     reach = score + room * share / 100
 */
function reach(score: number, model: CategoryModel, scenario: Scenario): number {
  const [low, high] = model.interval;
  const effect = { conservative: low, typical: model.cap, ambitious: high, bestCase: high }[
    scenario
  ];
  const { minDose, allowBeyondInterval } =
    scenario === 'bestCase' ? BEST_CASE_LIMITS : USUAL_LIMITS;

  const room = CEILING - score;
  const dose = clamp(
    ENGAGEMENT * model.fidelity * BAND_MULTIPLIER[bandOf(score)],
    minDose,
    MAX_DOSE,
  );
  const headroom = 1 + HEADROOM_FACTOR * (room / 100) ** model.alpha;
  const share = Math.min(effect * dose * headroom, high * (1 + allowBeyondInterval));
  return score + (room * share) / 100;
}

/** The best reach of any score up to this one, so a band's edge never punishes a better score. */
export function projectCategory(key: CategoryKey, score: number, scenario: Scenario): number {
  const current = roundHalfUp(clamp(score, 0, CEILING));
  const reaches = Array.from({ length: current + 1 }, (_, lower) =>
    reach(lower, categoryModels[key], scenario),
  );
  return roundHalfUp(Math.max(...reaches));
}

export function suggestedScenario(overall: number): Scenario {
  const band = bandOf(overall);
  if (band === 'low') return 'ambitious';
  return band === 'mid' ? 'typical' : 'conservative';
}

export function project(scores: Scores, scenario = suggestedScenario(scores.overall)): Scores {
  return withOverall(byCategory((key) => projectCategory(key, scores.categories[key], scenario)));
}
