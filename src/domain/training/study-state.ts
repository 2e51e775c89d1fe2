// The log of answers is the truth. This is what it comes to, kept beside it so that nothing has to
// read a whole log again.
import type { Answer } from './answer.ts';
import { factStateAfter, type FactState } from './fact-state.ts';
import { NO_TOTALS, totalsAfter, type Totals } from './totals.ts';

/**
 * Raise it with any change to what a log comes to, or to how that is stored: a new ts-fsrs too. The
 * server then builds every state again.
 */
export const RULES_VERSION = 2;

export interface StudyState {
  facts: Map<string, FactState>;
  totals: Totals;
  /** Facts that were missed one day and answered rightly on a later one. */
  comebacks: number;
}

export const NOTHING_STUDIED: StudyState = { facts: new Map(), totals: NO_TOTALS, comebacks: 0 };

/** The facts on which one of these answers does not follow all that the state holds. */
export function factsAnsweredLate({ facts }: StudyState, answers: Answer[]): string[] {
  const late = answers.filter(({ fact, at }) => at <= (facts.get(fact)?.times.at(-1) ?? -Infinity));
  return [...new Set(late.map(({ fact }) => fact))];
}

/**
 * Adds answers that the state does not hold yet. It equals a replay of the whole log, provided that
 * `earlier` has all the state's answers on the facts answered late. Without them, a late answer
 * counts as the latest.
 */
export function withAnswers(
  state: StudyState,
  answers: Answer[],
  earlier: Answer[] = [],
): StudyState {
  const facts = new Map(state.facts);
  const toReplay = Map.groupBy(earlier, ({ fact }) => fact);
  let { comebacks } = state;
  for (const [fact, added] of Map.groupBy(answers, ({ fact }) => fact)) {
    const [before, past] = [facts.get(fact), toReplay.get(fact)];
    const after = past ? factStateAfter([...past, ...added]) : factStateAfter(added, before);
    comebacks += Number(after.isComeback) - Number(before?.isComeback ?? false);
    facts.set(fact, after);
  }
  return { facts, totals: totalsAfter(answers, state.totals), comebacks };
}

export const replay = (log: Answer[]) => withAnswers(NOTHING_STUDIED, log);
