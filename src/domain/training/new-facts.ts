import { inRounds, visitsTo, type Visit } from './rounds.ts';
import type { Staged } from './stages.ts';

/**
 * The dishes carry the allergens, which take longest, so they are through by half way. Where they
 * are allergens and nothing else, that would be too much of one thing.
 */
function paceOf<F extends Staged>([visit]: Visit<F>[]): number {
  if (visit?.facts[0]?.kind !== 'dish') return 1;
  return visit.facts.length > 1 ? 0.5 : 0.7;
}

/** The manager's priority items, then the menu's own order with allergens first, with rounds of drinks among the dishes. The first lesson has a round of each kind. */
export function firstVisits<F extends Staged>(
  unmet: F[],
  knewMenuAt: number | null,
  isFirstLesson = false,
): Visit<F>[] {
  const visits = visitsTo('meet', unmet).map((visit): Visit<F> => {
    const wasServed = visit.facts.every(({ arrivedAt }) => arrivedAt <= (knewMenuAt ?? -Infinity));
    return wasServed ? { ...visit, to: 'check' } : visit;
  });
  const { priority = [], others = [] } = Object.groupBy(visits, ({ facts }) =>
    facts.some(({ isPriority }) => isPriority) ? 'priority' : 'others',
  );
  const hasAllergens = ({ facts }: Visit<F>) => Number(facts.some(({ isAllergen }) => isAllergen));
  others.sort((a, b) => hasAllergens(b) - hasAllergens(a));
  const mixed = [...Map.groupBy(others, ({ facts }) => facts[0]?.kind).values()]
    .map(inRounds)
    .flatMap((rounds) =>
      rounds.map((round, index) => ({
        round,
        place: isFirstLesson && index === 0 ? 0 : (paceOf(round) * (index + 0.5)) / rounds.length,
      })),
    )
    .sort((a, b) => a.place - b.place);
  return [...priority, ...mixed.flatMap(({ round }) => round)];
}
