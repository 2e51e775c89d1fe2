import { roundHalfUp } from '../rounding.ts';
import { bandOf } from './bands.ts';
import { categories, CATEGORY_KEYS, type CategoryKey } from './categories.ts';
import { project, type Scenario } from './projection.ts';
import type { Scores } from './scoring.ts';

export interface Change {
  current: number;
  projected: number;
  lift: number;
}

export interface CategoryRow extends Change {
  id: CategoryKey;
  label: string;
}

/** What a report shows for one scenario. */
export interface Outlook {
  overall: Change;
  rows: CategoryRow[];
  /** Categories under 85, the largest lift first. */
  opportunities: CategoryRow[];
}

export function outlook(scores: Scores, scenario: Scenario): Outlook {
  const projected = project(scores, scenario);
  const rows = CATEGORY_KEYS.map((id) => ({
    id,
    label: categories[id].label,
    ...change(scores.categories[id], projected.categories[id]),
  }));
  return {
    overall: change(scores.overall, projected.overall),
    rows,
    opportunities: rows
      .filter((row) => bandOf(row.current) !== 'great')
      .sort((a, b) => b.lift - a.lift),
  };
}

function change(current: number, projected: number): Change {
  return { current, projected, lift: Math.max(0, roundHalfUp(projected - current, 1)) };
}

/** The report in one sentence. */
export function verdict({ categories: scores }: Scores): string {
  const highest = CATEGORY_KEYS.reduce((best, key) => (scores[key] > scores[best] ? key : best));
  const lowest = CATEGORY_KEYS.reduce((worst, key) => (scores[key] < scores[worst] ? key : worst));
  const named = (key: CategoryKey) => `${categories[key].label} (${scores[key]})`;

  if (highest === lowest) return `All six categories score ${scores[lowest]}.`;
  if (bandOf(scores[lowest]) === 'great') {
    return `Every category scores 85 or more. The one to watch is ${named(lowest)}.`;
  }
  return `Your biggest gap is ${named(lowest)}. Your highest score is ${named(highest)}.`;
}
