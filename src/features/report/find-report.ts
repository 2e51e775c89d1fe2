import * as z from 'zod/mini';
import { reportSchema, type Report } from '../../domain/assessment/report.ts';
import { sampleReport } from '../../domain/assessment/sample-report.ts';
import { ApiError } from '../../lib/http.ts';
import { readSavedReport, saveReport } from '../../lib/saved-report.ts';
import { isReportOf, requestReport } from './report-request.ts';

/** The report that the address names, else the one this tab holds. A failure to ask throws. */
export async function findReport(query: URLSearchParams): Promise<Report | undefined> {
  if (query.has('sample')) return sampleReport(Date.now());

  const token = query.get('r');
  const saved = readSavedReport();
  if (token === null || isReportOf(token, saved)) return saved;

  try {
    const report = z.parse(reportSchema, await requestReport(token));
    saveReport(report);
    return report;
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return undefined;
    throw error;
  }
}
