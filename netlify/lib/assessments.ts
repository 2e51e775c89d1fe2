import { randomBytes } from 'node:crypto';
import * as z from 'zod/mini';
import { consentWording } from '../../src/domain/assessment/consent.ts';
import {
  earlierSchema,
  NO_REPORT,
  REPORT_TOKEN,
  resultsSchema,
  type Earlier,
  type Report,
} from '../../src/domain/assessment/report.ts';
import { resultsFor } from '../../src/domain/assessment/results.ts';
import { SOURCE, type Submission } from '../../src/domain/assessment/submission.ts';
import type { Origin } from '../../src/domain/funnel/origin.ts';
import { toEpochMs } from '../../src/domain/timestamp.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { REPORT_COLUMNS, reportFromRow } from '../../src/lib/stored-report.ts';
import { database } from './database.ts';
import { heldUntilSchema } from './forms.ts';
import { formCaps, tooManyRequests } from './limits.ts';
import { Refusal } from './refusal.ts';
import { linksFor } from './report-links.ts';

const TOKEN_BYTES = 24;

const outcomeSchema = z.union([
  z.object({ retry_after: z.number() }),
  z.object({
    stored: z.extend(resultsSchema, {
      id: z.string(),
      report_token: z.string(),
      mail_id: z.nullable(z.string()),
      mail_held_until: heldUntilSchema,
      retake_of: z.nullable(z.string()),
    }),
    is_new: z._default(z.boolean(), false),
  }),
]);

async function earlierOf(retakeOf: string): Promise<Earlier | null> {
  const row = await resultOf(
    database()
      .from('assessments')
      .select('scores, created_at, time_zone')
      .eq('id', retakeOf)
      .maybeSingle(),
  );
  if (!row) return null;
  const { scores, created_at, time_zone } = row;
  return z.parse(earlierSchema, { scores, createdAt: toEpochMs(created_at), timeZone: time_zone });
}

/** Scores and stores a submission with its mail. A repeat gets what was stored the first time. */
export async function storeAssessment(submission: Submission, ip: string, origin?: Origin) {
  const { restaurant, answers } = submission;
  const { scores, insights, revenue } = resultsFor(answers);
  const lead = {
    submission_id: submission.submissionId,
    report_token: randomBytes(TOKEN_BYTES).toString('base64url'),
    restaurant_name: restaurant.name,
    contact_name: restaurant.contactName,
    email: restaurant.email,
    location: restaurant.location,
    answers,
    scores: { ...scores },
    insights,
    revenue: { ...revenue },
    consent_version: consentWording.version,
    marketing_opt_in: submission.marketingOptIn,
    user_agent: submission.meta.ua,
    time_zone: submission.meta.timeZone,
    source: SOURCE,
    origin,
    retake_token: submission.retakeToken,
  };

  const caps = formCaps(ip, restaurant.email);
  const outcome = z.parse(
    outcomeSchema,
    await resultOf(database().rpc('submit_assessment', { lead, caps })),
  );
  if ('retry_after' in outcome) throw tooManyRequests(outcome.retry_after);

  const { report_token, mail_id, mail_held_until, retake_of, ...results } = outcome.stored;
  // The lead is stored, so this must not fail the form. The report's page asks for what is missing.
  const earlier = retake_of ? await earlierOf(retake_of).catch(() => undefined) : undefined;
  const receipt = {
    ...results,
    ...linksFor(report_token),
    earlier,
    mailHeldUntil: mail_held_until,
  };
  return { receipt, mailId: mail_id, isNew: outcome.is_new };
}

/** The report that a request's `token` names, or a 404. */
export async function requestedReport(request: Request): Promise<Report> {
  const token = new URL(request.url).searchParams.get('token') ?? '';
  if (!REPORT_TOKEN.test(token)) throw new Refusal(404, NO_REPORT);

  const row = await resultOf(
    database()
      .from('assessments')
      .select(`${REPORT_COLUMNS}, retake_of`)
      .eq('report_token', token)
      .maybeSingle(),
  );
  if (!row) throw new Refusal(404, NO_REPORT);
  const earlier = row.retake_of ? await earlierOf(row.retake_of) : null;
  return { ...reportFromRow(row, linksFor(token)), earlier };
}
