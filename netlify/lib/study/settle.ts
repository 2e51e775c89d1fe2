// The one place that writes a person's state: from their log, a page at a time.
import pLimit from 'p-limit';
import * as z from 'zod/mini';
import { row } from '../../../src/domain/rows.ts';
import { answerShape, itemIdOf } from '../../../src/domain/training/answer.ts';
import { thinned } from '../../../src/domain/training/fact-state.ts';
import { pack, storedStateSchema, unpack } from '../../../src/domain/training/stored-state.ts';
import {
  factsAnsweredLate,
  RULES_VERSION,
  withAnswers,
} from '../../../src/domain/training/study-state.ts';
import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';

/** The scheduled function has 30 seconds for all its chores. */
const SWEEP_MS = 15_000;
const PEOPLE_AT_ONCE = 4;

const answersSchema = z.array(z.object(answerShape));
const backlogSchema = z.nullable(
  row({
    state: storedStateSchema,
    answers: answersSchema,
    through: z.number(),
    lastNumber: z.number(),
    rewordings: z.array(z.tuple([z.string(), z.number()])),
  }),
);

async function answersOn(member: string, facts: string[], through: number) {
  if (facts.length === 0) return [];
  const query = database().rpc('answers_on', { member, facts, through });
  return z.parse(answersSchema, await resultOf(query));
}

/** Says whether that was the last page. */
async function settlePage(member: string): Promise<boolean> {
  const query = database().rpc('study_backlog', { member, rules: RULES_VERSION });
  const backlog = z.parse(backlogSchema, await resultOf(query));
  if (!backlog || backlog.state.number >= backlog.lastNumber) return true;

  const { state: stored, answers, through } = backlog;
  const before = unpack(stored);
  const earlier = await answersOn(member, factsAnsweredLate(before, answers), stored.number);
  const after = withAnswers(before, answers, earlier);

  const rewordings = Map.groupBy(backlog.rewordings, ([item]) => item);
  const rewordedAt = (fact: string) => rewordings.get(itemIdOf(fact))?.map(([, at]) => at) ?? [];
  const facts = new Map([...after.facts].map(([key, one]) => [key, thinned(one, rewordedAt(key))]));
  const state = { rules: RULES_VERSION, number: through, ...pack({ ...after, facts }) };
  const wasSaved = await resultOf(
    database().rpc('save_study_state', { member, after_number: stored.number, state }),
  );
  return wasSaved && through === backlog.lastNumber;
}

/** Says whether the state now holds the whole log. Work cut short by the deadline is kept. */
export async function settle(member: string, deadline: number): Promise<boolean> {
  while (Date.now() < deadline) if (await settlePage(member)) return true;
  return false;
}

export const inTurns = () => pLimit(PEOPLE_AT_ONCE);

/** Keeps every state close behind its log, and builds them again after a change of rules. */
export async function settleEveryone(): Promise<void> {
  const deadline = Date.now() + SWEEP_MS;
  const failures: unknown[] = [];
  let after: string | undefined;
  do {
    const query = database().rpc('learners_behind', { rules: RULES_VERSION, after_member: after });
    const behind = await resultOf(query);
    // One person's log must not hold up everyone's.
    await inTurns().map(behind, (member) =>
      settle(member, deadline).catch((error: unknown) => failures.push(error)),
    );
    after = behind.at(-1);
  } while (after && Date.now() < deadline);
  if (failures.length > 0) throw failures[0];
}
