import type { Step } from './lesson.ts';
import type { Staged } from './stages.ts';

/** Facts shown or asked in a round. With a miss or two, that is two minutes. */
export const ROUND_SIZE = 14;
const MOST_ITEMS = 10;
const ITEMS_BETWEEN = 1.5;
/** No more cards than these come before a question, and no card after this many facts. */
const IN_A_ROW = { cards: 2, facts: 3 };

/** What a lesson does with some facts of one item. A check is asked with no card first. */
export interface Visit<F extends Staged> {
  facts: F[];
  to: 'meet' | 'relearn' | 'check' | 'review';
}

export const visitsTo = <F extends Staged>(to: Visit<F>['to'], facts: F[]): Visit<F>[] =>
  [...Map.groupBy(facts, ({ itemId }) => itemId).values()].map((group) => ({ facts: group, to }));

const hasCard = <F extends Staged>({ to }: Visit<F>) => to === 'meet' || to === 'relearn';

export const sizeOfVisit = <F extends Staged>(visit: Visit<F>) =>
  visit.facts.length * (hasCard(visit) ? 2 : 1);

/** In their order, cut into rounds. One that is half full ends where the subject changes. */
export function inRounds<F extends Staged>(visits: Visit<F>[]): Visit<F>[][] {
  const subjectOf = (visit?: Visit<F>) =>
    visit?.to === 'review' ? '' : `${visit?.to} ${visit?.facts[0]?.kind}`;
  const rounds: Visit<F>[][] = [];
  let size = 0;
  for (const visit of visits) {
    const round = rounds.at(-1);
    const isFull = size + sizeOfVisit(visit) / 2 > ROUND_SIZE || round?.length === MOST_ITEMS;
    const movesOn = size >= ROUND_SIZE / 2 && subjectOf(visit) !== subjectOf(round?.at(-1));
    const joins = round && !isFull && !movesOn;
    if (joins) round.push(visit);
    else rounds.push([visit]);
    size = (joins ? size : 0) + sizeOfVisit(visit);
  }
  return rounds;
}

/** Meet them, then answer. An item's facts are asked in their order, with other items' between. */
export function stepsOf<F extends Staged>(round: Visit<F>[]): Step<F>[] {
  const waiting = round
    .flatMap((visit, index) =>
      visit.facts.map((fact, nth) => ({ visit, fact, place: index + nth * ITEMS_BETWEEN })),
    )
    .sort((a, b) => a.place - b.place);
  const question = ({ visit, fact }: (typeof waiting)[number]): Step<F> => ({
    is: 'question',
    fact,
    tries: 0,
    ...(visit.to === 'check' && { isCheck: true }),
  });

  const steps: Step<F>[] = [];
  const unshown = round.filter(hasCard);
  let run = { cards: 0, facts: 0 };
  for (let visit = unshown.shift(); visit; visit = unshown.shift()) {
    const { facts, to } = visit;
    steps.push({ is: 'card', facts, reason: to === 'meet' ? 'new' : 'change' });
    run = { cards: run.cards + 1, facts: run.facts + facts.length };
    if (run.cards < IN_A_ROW.cards && run.facts < IN_A_ROW.facts) continue;
    const first = waiting.findIndex((one) => !unshown.includes(one.visit));
    steps.push(...waiting.splice(first, 1).map(question));
    run = { cards: 0, facts: 0 };
  }
  return [...steps, ...waiting.map(question)];
}
