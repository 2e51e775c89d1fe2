import * as z from 'zod/mini';
import { learnerState } from '../../../src/domain/training/learner-state.ts';
import { STATUSES } from '../../../src/domain/training/pace.ts';
import { unpack } from '../../../src/domain/training/stored-state.ts';
import { RULES_VERSION as rules } from '../../../src/domain/training/study-state.ts';
import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';
import { inBatches } from '../in-batches.ts';
import { Refusal } from '../refusal.ts';
import { inTurns } from '../study/settle.ts';
import { personSchema, upToDate } from '../study/states.ts';
import { trainingOf } from '../study/training.ts';

/** Less than the sweep's batches have, so that what is queued goes out in the same sweep. */
const BUDGET_MS = 10_000;
const PAGE_SIZE = 25;
/** For the answers of a page that was begun in time to be settled. */
const GRACE_MS = 4000;

const reportSchema = z.object({
  restaurant: z.string(),
  day: z.string(),
  /** By member id, as far as an earlier sweep got. */
  statuses: z.record(z.string(), z.enum(STATUSES)),
  hasReaders: z.boolean(),
});

type Report = z.infer<typeof reportSchema>;

/** Adds to the report's statuses until the deadline, and says whether that is everyone's. */
async function workOut(
  { restaurant, statuses, hasReaders }: Report,
  now: number,
  deadline: number,
) {
  const training = hasReaders ? await trainingOf(restaurant, now) : undefined;
  if (!training?.facts.length) return true;

  let after_member = Object.keys(statuses).sort().at(-1);
  do {
    const asked = { restaurant, rules, page_size: PAGE_SIZE, after_member };
    const rows = await resultOf(database().rpc('staff_study_states', asked));
    const page = z.parse(z.array(personSchema), rows);
    const people = await inTurns().map(page, (person) => upToDate(person, deadline + GRACE_MS));
    for (const { member, state } of people)
      statuses[member.id] = learnerState(training, { ...member, study: unpack(state) }).status;
    after_member = page[PAGE_SIZE - 1]?.member.id;
  } while (after_member && Date.now() < deadline);
  return !after_member;
}

async function queueReport(report: Report, now: number, deadline: number): Promise<void> {
  const is_complete = await workOut(report, now, deadline).catch((error: unknown) => {
    // Time ran out while someone's answers were being settled.
    if (error instanceof Refusal) return false;
    throw error;
  });
  const { restaurant, day: monday, statuses: standings } = report;
  await resultOf(
    database().rpc('save_weekly_report', { restaurant, monday, standings, is_complete }),
  );
}

/** Queues Monday's mail of who is ready, a restaurant at a time. The next sweep carries on. */
export async function queueWeeklyReports(now = Date.now(), budgetMs = BUDGET_MS): Promise<void> {
  const deadline = Date.now() + budgetMs;
  const moment = new Date(now).toISOString();
  const failures: unknown[] = [];
  await inBatches(async () => {
    const claimed = await resultOf(database().rpc('claim_weekly_report', { moment }));
    if (!claimed) return false;
    // One restaurant's fault must not hold up the others' mail.
    await queueReport(z.parse(reportSchema, claimed), now, deadline).catch((error: unknown) =>
      failures.push(error),
    );
    return true;
  }, deadline);
  if (failures.length > 0) throw failures[0];
}
