import { reassures } from '../menu/guest-check.ts';
import type { Fact } from './course.ts';
import type { LearnerState } from './learner-state.ts';
import { planLesson } from './lesson-plan.ts';
import type { Lesson } from './lesson.ts';
import type { StagedFact } from './stages.ts';
import { dietsSuited } from './taught-diets.ts';

export const todaysLesson = (learner: LearnerState, isMenuStale: boolean): Lesson<StagedFact> =>
  planLesson({ ...learner, progress: teachable(learner, isMenuStale) });

/** An old copy of the menu calls nothing free or removable, so what it would ask about those has to wait. */
export function teachable({ progress }: LearnerState, isMenuStale: boolean) {
  const mayTeach = (fact: Fact) =>
    !isMenuStale || !makesPromise(fact, progress.records.has(fact.key));
  return { ...progress, facts: progress.facts.filter(mayTeach) };
}

/** An item's other facts wait with its allergens, which are taught first. */
function makesPromise({ item, topic, isAllergen }: Fact, wasMet: boolean): boolean {
  const { component } = item;
  if (topic === 'diets') return dietsSuited(item).length > 0 || (!wasMet && reassures(item));
  if (!component) return reassures(item) && (isAllergen || !wasMet);
  // Its card and its questions speak of its diets and its dishes too.
  return (
    dietsSuited(item).length > 0 ||
    component.optionalIn.length > 0 ||
    [item, ...component.dishes].some(reassures)
  );
}
