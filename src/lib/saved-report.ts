import * as z from 'zod/mini';
import { reportSchema, timeSchema, type Report } from '../domain/assessment/report.ts';
import { tabStore } from './browser-storage.ts';
import { storageKeys } from './storage-keys.ts';

/** Only the tab that submitted a report hears that its mail is held: the lasting link does not. */
export const savedReportSchema = z.extend(reportSchema, { mailHeldUntil: z.optional(timeSchema) });

export type SavedReport = z.infer<typeof savedReportSchema>;

export function readSavedReport(): SavedReport | undefined {
  return z.safeParse(savedReportSchema, tabStore.read(storageKeys.report)).data;
}

/** Says whether the report was kept. */
export function saveReport(report: SavedReport): boolean {
  return tabStore.write(storageKeys.report, report);
}

/** A stored report's page on this origin, which may not be the one that its lasting link names. */
export function reportPath({ reportUrl }: Pick<Report, 'reportUrl'>): string {
  return `/assessment/report${reportUrl ? new URL(reportUrl).search : ''}`;
}
