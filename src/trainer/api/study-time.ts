import * as z from 'zod/mini';
import { row } from '../../domain/rows.ts';
import { rpc } from './client.ts';

const studyDaySchema = row({
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  day: z.string(),
  activeMs: z.number(),
});

export type StudyDay = z.infer<typeof studyDaySchema>;

/** One for each person and day that they studied, both ends included. */
export async function fetchStudyTime(
  restaurantId: string,
  from: string,
  to: string,
): Promise<StudyDay[]> {
  const days = await rpc('study_time', { restaurant: restaurantId, starts_on: from, ends_on: to });
  return z.parse(z.array(studyDaySchema), days);
}
