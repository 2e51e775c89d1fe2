import { reassures } from '../menu/guest-check.ts';
import type { Fact } from './course.ts';
import type { LearnerState } from './learner-state.ts';
import { planLesson } from './lesson-plan.ts';
import type { Lesson } from './lesson.ts';

/** An old copy of the menu calls nothing free or removable, so what it would ask about those has to wait. */
export function todaysLesson(learner: LearnerState, isMenuStale: boolean): Lesson<Fact> {
  const { progress } = learner;
  const mayTeach = ({ key, isAllergen, item }: Fact) =>
    !isMenuStale || !reassures(item) || (!isAllergen && progress.records.has(key));
  return planLesson({ ...progress, facts: progress.facts.filter(mayTeach) }, learner);
}
