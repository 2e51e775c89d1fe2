// How long a stage takes. Every figure here is fitted to the simulation: see docs/training.md.
import type { Stage } from './stage-defaults.ts';
import type { Staged } from './stages.ts';

export interface Lessons {
  quick: number;
  typical: number;
  veteran: number;
}

/** lessons = base + allergens × ln(1 + A) + stage × (stages before) + facts × (F / 100) ^ power */
const FITS = {
  quick: { base: 2.48, allergens: 0.16, stage: 0.83, facts: 5.12, power: 1.22, fewest: 4 },
  typical: { base: 5.05, allergens: 0.8, stage: 1.14, facts: 8.35, power: 1.5, fewest: 6 },
  veteran: { base: 2.3, allergens: 0.8, stage: 0.2, facts: 1.15, power: 1.75, fewest: 3 },
};

/** Daily lessons from the first until the median learner reaches this stage. */
export function lessonsToReach(course: Staged[], stage: Stage): Lessons {
  const facts = course.filter((fact) => fact.stage <= stage && !fact.isRedundant);
  const allergens = facts.filter(({ isAllergen }) => isAllergen).length;
  const stagesBefore = new Set(facts.map((fact) => fact.stage)).size - 1;
  const by = (fit: (typeof FITS)['quick']) =>
    Math.max(
      fit.fewest,
      Math.round(
        fit.base +
          fit.allergens * Math.log(1 + allergens) +
          fit.stage * stagesBefore +
          fit.facts * (facts.length / 100) ** fit.power,
      ),
    );
  return { quick: by(FITS.quick), typical: by(FITS.typical), veteran: by(FITS.veteran) };
}

/** The share of questions that each learner misses. A novice says that they have worked the menu, and has not. */
const MISS_RATES = { quick: 0.11, typical: 0.28, veteran: 0.18, novice: 0.45 };
/** Before their own answers say otherwise, a person is taken to be typical, with the weight of this many. */
const PRIOR_ANSWERS = 40;
/** The last facts are the hard ones, so half of the work takes more than half of the lessons. */
const TAIL_POWER = 0.45;

interface Outlook {
  /** For the first stage. */
  lessons: Lessons;
  /** Of that stage, from 0 to 1. */
  workLeft: number;
  isVeteran: boolean;
  asked: number;
  missed: number;
}

/** The lessons that one person still needs, by how often they miss. */
export function lessonsLeftFor({ lessons, workLeft, isVeteran, asked, missed }: Outlook): number {
  const [fast, slow] = isVeteran
    ? (['veteran', 'novice'] as const)
    : (['quick', 'typical'] as const);
  const usual = MISS_RATES[isVeteran ? 'veteran' : 'typical'];
  const missRate = (missed + usual * PRIOR_ANSWERS) / (asked + PRIOR_ANSWERS);
  const slowness = (missRate - MISS_RATES[fast]) / (MISS_RATES[slow] - MISS_RATES[fast]);
  const inAll = lessons[fast] * (lessons.typical / lessons[fast]) ** Math.min(2.5, slowness);
  return Math.max(1, Math.round(inAll * workLeft ** TAIL_POWER));
}
