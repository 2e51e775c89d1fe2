import type { Band } from '../assessment/bands.ts';

interface ScoreRange {
  band: Band;
  label: string;
  from?: number;
  below?: number;
}

/** The report's bands, as the bounds that a list is filtered by. */
export const SCORE_RANGES: ScoreRange[] = [
  { band: 'low', label: 'Under 50', below: 50 },
  { band: 'mid', label: '50 to 69.9', from: 50, below: 70 },
  { band: 'good', label: '70 to 84.9', from: 70, below: 85 },
  { band: 'great', label: '85 and over', from: 85 },
];
