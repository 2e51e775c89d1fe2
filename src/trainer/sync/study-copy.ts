// A device's copy of one person's study: the server's state, and the answers that came after it.
import * as z from 'zod/mini';
import { DAY_MS } from '../../domain/days.ts';
import { answerShape, hasPossibleDay, type Answer } from '../../domain/training/answer.ts';
import { storedStateSchema, unpack } from '../../domain/training/stored-state.ts';
import {
  factsAnsweredLate,
  NOTHING_STUDIED,
  RULES_VERSION,
  type StudyState,
} from '../../domain/training/study-state.ts';
import type { StudyServer } from '../api/study.ts';

const SEND_SIZE = 500;
/** About a week of lessons. A new state costs a function call, where answers cost only a query. */
const MOST_UNSETTLED = 500;

export const studyCopySchema = z.object({
  memberId: z.string(),
  state: z.optional(storedStateSchema),
  answers: z.array(z.object(answerShape)),
  /** It holds the log up to the answer of this number. */
  number: z.number(),
});

export type StudyCopy = z.infer<typeof studyCopySchema>;

export const blankCopy = (memberId: string): StudyCopy => ({ memberId, answers: [], number: 0 });

const unpacked = new WeakMap<object, StudyState>();

export function stateIn({ state }: StudyCopy): StudyState {
  if (!state) return NOTHING_STUDIED;
  if (!unpacked.has(state)) unpacked.set(state, unpack(state));
  return unpacked.get(state) ?? NOTHING_STUDIED;
}

/** One of each id, from the last list that has it. */
export const merged = (...lists: Answer[][]) =>
  [...new Map(lists.flat().map((answer) => [answer.id, answer])).values()].filter(hasPossibleDay);

/** Only the server has the log that it takes to put a late answer in its turn. */
export const needsNewState = (copy: StudyCopy) =>
  copy.answers.length > MOST_UNSETTLED ||
  (copy.state !== undefined && copy.state.rules !== RULES_VERSION) ||
  factsAnsweredLate(stateIn(copy), copy.answers).length > 0;

/** It may hold answers that the device has as unsent, so it is fit to show only after `exchange`. */
export async function copyFromState(server: StudyServer, memberId: string): Promise<StudyCopy> {
  const { memberId: whose, ...state } = await server.state();
  if (whose !== memberId) throw new Error('Someone else has signed in.');
  return { memberId, state, answers: [], number: state.number };
}

/** Sends all that is unsent and fetches all that is new. `refused` is what the server would not store. */
export async function exchange(server: StudyServer, before: StudyCopy, unsent: Answer[]) {
  const arrived: Answer[] = [];
  let { number } = before;
  for (let start = 0, hasMore = true; hasMore || start < unsent.length; start += SEND_SIZE) {
    const batch = unsent.slice(start, start + SEND_SIZE);
    const page = await server.exchange(before.memberId, batch, number);
    arrived.push(...page.answers);
    number = page.answers.at(-1)?.number ?? number;
    hasMore = page.hasMore;
  }

  const answers = merged(before.answers, asDatedHere(arrived, unsent));
  const seen = new Set(answers.map(({ id }) => id));
  const unseen = unsent.map(({ id }) => id).filter((id) => !seen.has(id));
  const inState = new Set(unseen.length > 0 ? await server.storedAmong(unseen) : []);
  return {
    copy: number === before.number ? before : { ...before, answers, number },
    refused: unseen.filter((id) => !inState.has(id)),
  };
}

/** The server's date stands, but a clock that is still wrong keeps its day, or today's lesson would start again. */
function asDatedHere(stored: Answer[], sent: Answer[]): Answer[] {
  const recent = sent.filter(({ at }) => Math.abs(Date.now() - at) < DAY_MS);
  const days = new Map(recent.map(({ id, day }) => [id, day]));
  return stored.map((answer) => ({ ...answer, day: days.get(answer.id) ?? answer.day }));
}
