// Whether someone who has studied today is done, by the same rules as their phone.
import memoize from 'memoize';
import * as z from 'zod/mini';
import { row } from '../../../src/domain/rows.ts';
import { learnerState } from '../../../src/domain/training/learner-state.ts';
import { minutesLeft } from '../../../src/domain/training/lesson-plan.ts';
import { unpack } from '../../../src/domain/training/stored-state.ts';
import { RULES_VERSION as rules } from '../../../src/domain/training/study-state.ts';
import { todaysLesson } from '../../../src/domain/training/todays-lesson.ts';
import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';
import { inTurns } from '../study/settle.ts';
import { personSchema, upToDate } from '../study/states.ts';
import { trainingOf } from '../study/training.ts';

/** For one person's state to catch up with their log. */
const PATIENCE_MS = 5000;

const dueSchema = row({
  learner: personSchema,
  restaurantId: z.string(),
  /** Their other restaurants, at which they studied today. */
  studiedAt: z.array(z.string()),
});

type Due = z.infer<typeof dueSchema>;

/** One sweep's way through those who wait for a verdict. One person's failure holds up nobody else. */
export function judging(now: number, moment?: string) {
  const trainingAt = memoize((restaurant: string) => trainingOf(restaurant, now));
  const failures: unknown[] = [];
  let last: Due | undefined;

  async function verdictOn({ learner, restaurantId, studiedAt }: Due) {
    const { member, state } = await upToDate(learner, Date.now() + PATIENCE_MS);
    const person = { ...member, study: unpack(state) };
    const trainings = await Promise.all([restaurantId, ...studiedAt].map((id) => trainingAt(id)));
    // One lesson a day is enough, at whichever of their restaurants.
    const isDone = trainings.some(
      (training) =>
        !training || minutesLeft(todaysLesson(learnerState(training, person), false)) === 0,
    );
    return { member: member.id, number: state.number, is_done: isDone };
  }

  /** Says whether there may be more. */
  async function nextPage(): Promise<boolean> {
    const query = database().rpc('reminders_to_judge', {
      rules,
      moment,
      after_restaurant: last?.restaurantId,
      after_member: last?.learner.member.id,
    });
    const page = z.parse(z.array(dueSchema), await resultOf(query));
    last = page.at(-1);
    if (!last) return false;

    const verdicts = await inTurns().map(page, (due) =>
      verdictOn(due).catch((error: unknown) => {
        failures.push(error);
        return [];
      }),
    );
    await resultOf(database().rpc('settle_reminders', { verdicts: verdicts.flat(), moment }));
    return true;
  }

  return { nextPage, failures };
}
