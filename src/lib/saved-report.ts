import * as z from 'zod/mini';
import { reportSchema, type Report } from '../domain/assessment/report.ts';
import { tabStore } from './browser-storage.ts';
import { storageKeys } from './storage-keys.ts';

export function readSavedReport(): Report | undefined {
  return z.safeParse(reportSchema, tabStore.read(storageKeys.report)).data;
}

/** Says whether the report was kept. */
export function saveReport(report: Report): boolean {
  return tabStore.write(storageKeys.report, report);
}

/** A stored report's page on this origin, which may not be the one that its lasting link names. */
export function reportPath({ reportUrl }: Pick<Report, 'reportUrl'>): string {
  return `/assessment/report${reportUrl ? new URL(reportUrl).search : ''}`;
}
