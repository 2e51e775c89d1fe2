import type { LearnerState } from './learner-state.ts';
import { LESSON_SIZE } from './lesson-plan.ts';
import type { Lesson } from './lesson.ts';
import { firstVisits } from './new-facts.ts';
import { inRounds, ROUND_SIZE, stepsOf, visitsTo } from './rounds.ts';
import { plainName, sectionName, type StagedFact } from './stages.ts';
import { teachable } from './todays-lesson.ts';

export type PracticeSubject = { is: 'misses' | 'allergens' } | { is: 'section'; name: string };

function factsOn(subject: PracticeSubject, learner: LearnerState, facts: StagedFact[]) {
  const misses = new Set(learner.misses);
  if (subject.is !== 'section')
    return facts.filter((fact) => (subject.is === 'misses' ? misses.has(fact) : fact.isAllergen));

  const own = facts.filter(
    ({ item }) => !item.component && sectionName(item) === plainName(subject.name),
  );
  // A section that they have not come to can be practised from its first stage.
  const first = own.reduce(
    (least, fact) => (fact.isAllergen ? least : Math.min(least, fact.stage)),
    3,
  );
  return own.filter(({ stage }) => stage <= Math.max(learner.stage, first));
}

/** One round: what they have not met, or else what they have gone longest without. There is always another. */
export function practiceRound(
  subject: PracticeSubject,
  learner: LearnerState,
  isMenuStale: boolean,
): Lesson<StagedFact> {
  const { facts, records, formerVersions } = teachable(learner, isMenuStale);
  const lastAt = ({ key }: StagedFact) => learner.study.facts.get(key)?.times.at(-1) ?? 0;
  const {
    met = [],
    changed = [],
    unmet = [],
  } = Object.groupBy(factsOn(subject, learner, facts), ({ key }) =>
    records.has(key) ? 'met' : formerVersions.has(key) ? 'changed' : 'unmet',
  );
  const [round] = inRounds([
    ...visitsTo('relearn', changed),
    ...firstVisits(unmet, learner.knewMenuAt),
    ...visitsTo('review', met.sort((a, b) => lastAt(a) - lastAt(b)).slice(0, ROUND_SIZE)),
  ]);
  return { rounds: round ? [stepsOf(round)] : [], roundsDone: 0, room: LESSON_SIZE };
}
