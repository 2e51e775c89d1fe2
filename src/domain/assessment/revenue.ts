import { roundHalfUp } from '../rounding.ts';

export interface RevenueAssumptions {
  avgCheck: number;
  seats: number;
  turnsPerDay: number;
  daysPerYear: number;
}

export interface Revenue {
  base: number;
  upliftPct: number;
  uplift: number;
}

export const defaultAssumptions: RevenueAssumptions = {
  avgCheck: 40,
  seats: 60,
  turnsPerDay: 1.5,
  daysPerYear: 360,
};

const MAX_UPLIFT_PCT = 20;

/** Two percent of yearly sales for every ten points short of 100. */
export function estimateRevenue(overall: number, assumptions = defaultAssumptions): Revenue {
  const { avgCheck, seats, turnsPerDay, daysPerYear } = assumptions;
  const base = roundHalfUp(avgCheck * seats * turnsPerDay * daysPerYear);
  const upliftPct = roundHalfUp(Math.min(MAX_UPLIFT_PCT, ((100 - overall) / 10) * 2), 2);
  return { base, upliftPct, uplift: roundHalfUp((base * upliftPct) / 100) };
}
