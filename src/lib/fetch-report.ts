import * as z from 'zod/mini';
import { reportSchema, type Report } from '../domain/assessment/report.ts';
import { ApiError, callApi } from './http.ts';

/** Undefined when no report has this token. A failure to ask throws. */
export async function fetchReport(token: string): Promise<Report | undefined> {
  try {
    const response = await callApi(`report?token=${encodeURIComponent(token)}`);
    return z.parse(reportSchema, await response.json());
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return undefined;
    throw error;
  }
}
