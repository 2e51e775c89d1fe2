import * as z from 'zod/mini';
import { resultsFor } from '../../domain/assessment/results.ts';
import { SOURCE, type Submission } from '../../domain/assessment/submission.ts';
import { deviceTimeZone } from '../../lib/device-time-zone.ts';
import { callApi } from '../../lib/http.ts';
import { savedReportSchema, type SavedReport } from '../../lib/saved-report.ts';

/** Resolves with the report as the server scored it, once it is stored. */
export async function sendAssessment(
  submission: Submission,
  envelope: Record<string, unknown>,
): Promise<SavedReport> {
  const { restaurant, answers } = submission;
  const createdAt = Date.now();
  const response = await callApi('submitAssessment', {
    ...submission,
    ...resultsFor(answers),
    meta: { ua: navigator.userAgent, source: SOURCE, timeZone: deviceTimeZone() },
    createdAt,
    ...envelope,
  });
  return z.parse(savedReportSchema, { restaurant, answers, createdAt, ...(await response.json()) });
}
