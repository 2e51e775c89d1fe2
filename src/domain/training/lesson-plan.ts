import { MAX_TRIES, type Lesson, type Step } from './lesson.ts';
import { factsToIntroduce } from './new-facts.ts';
import { hasUnlearnedChange, type Calendar, type Progress, type Scheduled } from './progress.ts';
import { factsToReview } from './reviews.ts';

/** Facts shown or asked in a day: ten minutes, at eight seconds each. */
export const LESSON_SIZE = 75;
export const SECONDS_PER_FACT = 8;

/** Cards between a fact's introduction and its first question. */
const CARDS_BEFORE_ASKING = 2;
/** Its card, its question and a second try. */
const ROOM_PER_CHANGE = 3;

/** What is left of today's lesson. It holds no more after days off than on any other day. */
export function planLesson<F extends Scheduled>(
  progress: Progress<F>,
  calendar: Calendar,
): Lesson<F> {
  const { facts, records } = progress;
  const { today, doneToday } = calendar;
  const roomToday = Math.max(0, LESSON_SIZE - doneToday);
  const retries = facts
    .flatMap((fact) => {
      const { askedOn, lastOutcome, timesAsked: tries = 0 } = records.get(fact.key) ?? {};
      const comesBack = askedOn === today && lastOutcome === 'wrong' && tries < MAX_TRIES;
      return comesBack ? { is: 'question' as const, fact, tries } : [];
    })
    .sort((a, b) => a.tries - b.tries)
    .slice(0, roomToday);

  const fresh = factsToIntroduce(progress, calendar, roomToday - retries.length);
  const reviews = factsToReview(progress, fresh, calendar);
  // A change cannot wait for tomorrow, even when today's lesson is done.
  const changes = new Set(reviews.filter((fact) => hasUnlearnedChange(progress, fact))).size;
  const room = Math.max(
    roomToday,
    Math.min(LESSON_SIZE, retries.length + changes * ROOM_PER_CHANGE),
  );
  const asked = reviews.slice(0, Math.max(roomToday - fresh.length, changes));

  return { steps: interleaved(cardsOf(fresh, progress), asked), retries, room };
}

/** An item's new facts share a card, and so do its changed ones. */
function cardsOf<F extends Scheduled>(
  facts: F[],
  { formerVersions }: Progress,
): (Step<F> & { is: 'card' })[] {
  const isChange = ({ key }: F) => formerVersions.has(key);
  const groups = Map.groupBy(facts, (fact) => `${fact.itemId} ${isChange(fact)}`);
  return [...groups.values()].map((group) => ({
    is: 'card',
    facts: group,
    isChange: group.some(isChange),
  }));
}

/** Spreads the questions among the cards. A new fact is asked only once its card is a little behind. */
function interleaved<F extends Scheduled>(
  cards: (Step<F> & { is: 'card' })[],
  asked: F[],
): Step<F>[] {
  const cardOf = new Map(cards.flatMap(({ facts }, index) => facts.map((fact) => [fact, index])));
  const question = (fact: F): Step<F> => ({ is: 'question', fact, tries: 0 });
  const steps: Step<F>[] = [];
  let waiting = [...new Set(asked)];
  const secondRound = asked.filter((fact, index) => asked.indexOf(fact) < index);

  for (const [index, card] of cards.entries()) {
    const share = Math.round(waiting.length / (cards.length - index));
    const next = waiting
      .filter((fact) => (cardOf.get(fact) ?? -Infinity) + CARDS_BEFORE_ASKING <= index)
      .slice(0, share);
    waiting = waiting.filter((fact) => !next.includes(fact));
    steps.push(card, ...next.map(question));
  }
  return [...steps, ...waiting.map(question), ...secondRound.map(question)];
}
