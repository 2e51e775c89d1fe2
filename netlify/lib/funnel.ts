import { cleanOrigin, type Origin } from '../../src/domain/funnel/origin.ts';
import { PATH, type Step } from '../../src/domain/funnel/steps.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { site } from '../../src/site.ts';
import { database } from './database.ts';
import { labelCaps, visitCaps } from './limits.ts';
import { describeError, log } from './log.ts';

// Nothing here rejects, and all of it is meant for `waitUntil`: no visitor waits for a count.

type Body = Record<string, unknown>;

export const sentPrivacyControl = (request: Request) => request.headers.get('Sec-GPC') === '1';

/** What brought the sender of a body. Without one, nothing is counted. */
export function originOf(request: Request, body: Body): Origin | undefined {
  return sentPrivacyControl(request) ? undefined : cleanOrigin(body.origin);
}

/** A depth that a browser states. Only a stored assessment makes a completion. */
function depth(given: unknown): number {
  return Number.isInteger(given) ? Math.min(Math.max(Number(given), 0), PATH.length - 1) : 0;
}

const logFailure = (error: unknown) => log('warn', 'not counted', describeError(error));

async function count(
  origin: Origin | undefined,
  steps: Step[],
  already: number,
  caps: ReturnType<typeof labelCaps>,
): Promise<void> {
  if (!origin || steps.length <= already) return;
  const counting = { origin, steps, already, caps, zone: site.timeZone };
  await resultOf(database().rpc('count_in_funnel', counting)).catch(logFailure);
}

export const countVisit = (origin: Origin | undefined, { reached, counted }: Body, ip: string) =>
  count(origin, PATH.slice(0, depth(reached)), depth(counted), visitCaps(ip));

/** With it go the steps that its visit had not reported. */
export const countCompletion = (origin: Origin | undefined, { counted }: Body, ip: string) =>
  count(origin, [...PATH], depth(counted), labelCaps(ip));

export const countBranch = (step: 'pdf' | 'sign_up', origin: Origin | undefined, ip: string) =>
  count(origin, [step], 0, labelCaps(ip));

/** A stored report's PDF belongs to the visit that made the report, whenever it is fetched. */
export function countStoredPdf(token: string, ip: string): Promise<void> {
  const report = database().from('assessments').select('origin').eq('report_token', token);
  return resultOf(report.maybeSingle()).then(
    (row) => countBranch('pdf', cleanOrigin(row?.origin), ip),
    logFailure,
  );
}
