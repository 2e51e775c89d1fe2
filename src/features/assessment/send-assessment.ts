import * as z from 'zod/mini';
import { resultsFor } from '../../domain/assessment/results.ts';
import { SOURCE, type Submission } from '../../domain/assessment/submission.ts';
import { PATH } from '../../domain/funnel/steps.ts';
import { deviceTimeZone } from '../../lib/device-time-zone.ts';
import { callApi } from '../../lib/http.ts';
import { savedReportSchema, type SavedReport } from '../../lib/saved-report.ts';
import { currentVisit, updateVisit } from '../../lib/visit.ts';

/** Resolves with the report as the server scored it, once it is stored. */
export async function sendAssessment(
  submission: Submission,
  envelope: Record<string, unknown>,
): Promise<SavedReport> {
  const { restaurant, answers } = submission;
  const createdAt = Date.now();
  // The submission reports the visit's steps, so its own call must not, even if the tab closes now.
  const { origin, counted = 0 } = currentVisit() ?? {};
  updateVisit({ counted: PATH.length });
  const response = await callApi('submitAssessment', {
    ...submission,
    ...resultsFor(answers),
    meta: { ua: navigator.userAgent, source: SOURCE, timeZone: deviceTimeZone() },
    createdAt,
    origin,
    counted,
    ...envelope,
  }).catch((error: unknown) => {
    updateVisit({ counted });
    throw error;
  });
  return z.parse(savedReportSchema, { restaurant, answers, createdAt, ...(await response.json()) });
}
