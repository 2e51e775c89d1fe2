import { EARLIEST_DAY, inOrder, type Answer } from './answer.ts';
import { isLearned, newRecord, recordAfter, type FactRecord } from './fact-record.ts';
import { keptUnder } from './linked-version.ts';

/** What one person's answers on one fact come to. It knows nothing of the menu, so it outlasts any edit. */
export interface FactState {
  /** By version. There are several only while a phone with an old menu is still asking. */
  records: Map<string, FactRecord>;
  /** When it was answered, in order. See `thinned`. */
  times: number[];
  /** The first day that a true clock could have given. */
  firstDay: string | null;
  lastVersion: string | null;
  lastDay: string | null;
  /** In that day's lesson. */
  timesOnLastDay: number;
  missedOn: string | null;
  /** It was missed one day and answered rightly on a later one. */
  isComeback: boolean;
  /** When it was learned, when a miss or a change undid that, when it was learned again, and so on. */
  turns: number[];
  /** The allergens that the last miss got wrong. */
  missed: string | null;
}

const UNANSWERED: FactState = {
  records: new Map(),
  times: [],
  firstDay: null,
  lastVersion: null,
  lastDay: null,
  timesOnLastDay: 0,
  missedOn: null,
  isComeback: false,
  turns: [],
  missed: null,
};

/** The first turns say when a stage was reached, and the last how things stand. */
const FIRST_TURNS_KEPT = 7;

const withTurn = (turns: number[], at: number) => [
  ...(turns.length === FIRST_TURNS_KEPT + 2 ? turns.slice(0, FIRST_TURNS_KEPT) : turns),
  at,
];

/** The answers are taken to follow all that `before` holds. */
export function factStateAfter(answers: Answer[], before = UNANSWERED): FactState {
  const state = { ...before, records: new Map(before.records), times: [...before.times] };
  for (const answer of inOrder(answers)) {
    const { fact, version, outcome, at, day } = answer;
    const keptAs = keptUnder(state.records, version);
    const record = state.records.get(keptAs) ?? newRecord(answer, state.lastVersion);
    if (keptAs !== version) state.records.delete(keptAs);
    // A fact that changed and changed back must be learned again. Only a card shows that it changed:
    // a late answer from a phone with an old menu must not undo anything.
    if (outcome === 'shown') state.records.clear();
    const after = recordAfter(record, answer);
    state.records.set(version, after);
    if (isLearned(fact, after) !== (state.turns.length % 2 === 1))
      state.turns = withTurn(state.turns, at);

    state.times.push(at);
    if (day >= EARLIEST_DAY && day <= (state.firstDay ?? day)) state.firstDay = day;
    state.timesOnLastDay =
      (day === state.lastDay ? state.timesOnLastDay : 0) + Number(!answer.isPractice);
    state.lastDay = day;
    state.lastVersion = version;
    if (outcome === 'wrong') state.missedOn = day;
    if (outcome === 'wrong') state.missed = answer.missed ?? null;
    state.isComeback ||= outcome === 'right' && (state.missedOn ?? day) < day;
  }
  return state;
}

/**
 * Keeps only the times that still say something: the first, the last, and the last before each time
 * that the item was reworded. A rewording yet to come is later than them all.
 */
export function thinned(state: FactState, rewordedAt: number[]): FactState {
  const times = state.times.filter((at, index) => {
    const next = state.times[index + 1];
    return index === 0 || next === undefined || rewordedAt.some((one) => at < one && one <= next);
  });
  return { ...state, times };
}
