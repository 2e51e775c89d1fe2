import { READY_SHARE, type Tally } from './readiness.ts';
import type { Scheduled } from './progress.ts';
import type { StudyState } from './study-state.ts';

export interface Mastery {
  /** The answer that first completed it. */
  first: { fact: string; at: number };
  /** The last time that it held. */
  lastAt: number;
}

/** Whether there was a moment when, of what was then on the menu, they knew every allergen and enough of the rest. */
export function masteryOf(
  facts: Scheduled[],
  study: StudyState,
  known: Set<string>,
): Mastery | undefined {
  const turns = facts
    .flatMap((fact) => {
      const own = study.facts.get(fact.key)?.turns ?? [];
      // A state of the first rules has none.
      const times = own.length === 0 && known.has(fact.key) ? [0] : own;
      return times.map((at, index) => ({ fact, at, step: index % 2 === 0 ? 1 : -1 }));
    })
    .sort((a, b) => a.at - b.at);
  const toCome = facts.toSorted((a, b) => b.arrivedAt - a.arrivedAt);

  const allergens: Tally = { known: 0, total: 0 };
  const rest: Tally = { known: 0, total: 0 };
  const tallyOf = ({ isAllergen }: Scheduled) => (isAllergen ? allergens : rest);
  const required = new Set<Scheduled>();
  function admit(fact: Scheduled) {
    tallyOf(fact).total += Number(!required.has(fact));
    required.add(fact);
  }

  let now = 0;
  let mastery: Mastery | undefined;
  for (const { fact, at, step } of turns) {
    // Whatever a phone's clock said, nothing was answered before it was made.
    now = Math.max(now, at, fact.madeAt);
    for (let next = toCome.at(-1); next && next.arrivedAt <= now; next = toCome.at(-1)) {
      admit(next);
      toCome.pop();
    }
    admit(fact);
    tallyOf(fact).known += step;
    if (allergens.known === allergens.total && rest.known >= READY_SHARE * rest.total)
      mastery = { first: mastery?.first ?? { fact: fact.key, at }, lastAt: now };
  }
  return mastery;
}
