import type { SupabaseClient } from '@supabase/supabase-js';
import * as z from 'zod/mini';
import { OUTCOMES, type Answer } from '../../src/domain/training/answer.ts';
import type { Database } from '../../src/lib/database-types.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { row } from '../../src/domain/rows.ts';
import { memberShape } from '../../src/domain/team/workspace.ts';

/** Few enough that a year of their answers is still one quick query. */
const PAGE_SIZE = 10;

const pageSchema = z.array(
  z.object({
    member: row(memberShape),
    log: z.array(z.tuple([z.string(), z.string(), z.enum(OUTCOMES), z.number(), z.string()])),
  }),
);

/** A restaurant's active staff, each with their whole log. */
export async function* staffWithLogs(client: SupabaseClient<Database>, restaurant: string) {
  let after: string | undefined;
  do {
    const query = client.rpc('team_logs', {
      restaurant,
      page_size: PAGE_SIZE,
      after_member: after,
    });
    const page = z.parse(pageSchema, await resultOf(query));
    for (const { member, log } of page) {
      const answers = log.map(([fact, version, outcome, at, day]): Answer => ({
        id: '',
        fact,
        version,
        outcome,
        at,
        day,
      }));
      yield { member, log: answers };
    }
    after = page[PAGE_SIZE - 1]?.member.id;
  } while (after);
}
