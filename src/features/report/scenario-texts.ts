import type { Scenario } from '../../domain/assessment/projection.ts';

export const scenarioTexts: Record<Scenario, { label: string; explanation: string }> = {
  conservative: {
    label: 'Conservative',
    explanation: 'Uses the low end of each category’s assumed range.',
  },
  typical: {
    label: 'Typical',
    explanation: 'Uses each category’s usual effect. This is what visitors see.',
  },
  ambitious: {
    label: 'Ambitious',
    explanation:
      'Uses the high end of each range. It equals Typical in the four categories whose usual ' +
      'effect is already the high end.',
  },
  bestCase: {
    label: 'Best-Case',
    explanation:
      'Assumes full engagement, and may extend up to 40% beyond the research upper bound, which ' +
      'is itself our own assumption. Print and PDF use this one.',
  },
};
