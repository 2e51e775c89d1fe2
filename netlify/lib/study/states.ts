// Reads states as the caller, so the database decides whose they may see.
import type { SupabaseClient } from '@supabase/supabase-js';
import * as z from 'zod/mini';
import { row } from '../../../src/domain/rows.ts';
import { memberShape } from '../../../src/domain/team/workspace.ts';
import { RECENT_DAYS } from '../../../src/domain/training/learner-state.ts';
import { storedStateSchema, type StoredState } from '../../../src/domain/training/stored-state.ts';
import { RULES_VERSION as rules } from '../../../src/domain/training/study-state.ts';
import type { Misses } from '../../../src/domain/training/team-report.ts';
import type { Database } from '../../../src/lib/database-types.ts';
import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';
import { Refusal } from '../refusal.ts';
import { inTurns, settle } from './settle.ts';

type Client = SupabaseClient<Database>;

/** A browser waits 30 seconds. */
const PATIENCE_MS = 20_000;
const PAGE_SIZE = 25;

export const personSchema = z.object({
  member: row(memberShape),
  // Only `settle` writes a state, by these same rules. Checking it again would cost as much as using it.
  state: z.custom<StoredState | null>(),
});
const missesSchema = z.array(
  z.object({
    fact: z.string(),
    version: z.string(),
    asked: z.number(),
    misses: z.number(),
    missed: z.optional(z.string()),
  }),
);

/** The sweep has usually done this already. A state that lags is never passed off as current. */
export async function upToDate({ member, state }: z.infer<typeof personSchema>, deadline: number) {
  if (state) return { member, state };
  if (await settle(member.id, deadline)) {
    const query = database().rpc('study_state', { member: member.id, rules });
    const settled = z.parse(storedStateSchema, await resultOf(query));
    if (settled.rules === rules) return { member, state: settled };
  }
  throw new Refusal(503, 'Progress is being brought up to date. Please try again shortly.', {
    headers: { 'Retry-After': '5' },
  });
}

export async function ownState(client: Client) {
  const response = await client.rpc('own_study_state', { rules });
  if (response.error?.code === '42501') throw new Refusal(403, 'No access');
  const person = z.parse(personSchema, await resultOf(Promise.resolve(response)));
  return upToDate(person, Date.now() + PATIENCE_MS);
}

/** A restaurant's active staff, each with their state. */
export async function* staffWithStates(client: Client, restaurant: string) {
  const deadline = Date.now() + PATIENCE_MS;
  let after: string | undefined;
  do {
    const query = client.rpc('team_study_states', {
      restaurant,
      rules,
      page_size: PAGE_SIZE,
      after_member: after,
    });
    const page = z.parse(z.array(personSchema), await resultOf(query));
    yield* await inTurns().map(page, (person) => upToDate(person, deadline));
    after = page[PAGE_SIZE - 1]?.member.id;
  } while (after);
}

export async function recentMisses(client: Client, restaurant: string): Promise<Misses[]> {
  const query = client.rpc('team_misses', { restaurant, days: RECENT_DAYS });
  return z.parse(missesSchema, await resultOf(query));
}
