import * as z from 'zod/mini';
import { reportSchema, type Report } from '../domain/assessment/report.ts';
import type { Tables } from './database-types.ts';
import { toEpochMs } from '../domain/timestamp.ts';

export const REPORT_COLUMNS =
  'id, restaurant_name, contact_name, location, answers, scores, insights, revenue, created_at, time_zone';

type ReportRow = Pick<
  Tables<'assessments'>,
  'restaurant_name' | 'contact_name' | 'location' | 'created_at'
> &
  Record<'id' | 'answers' | 'scores' | 'insights' | 'revenue' | 'time_zone', unknown>;

export function reportLinks(token: string, siteUrl: string, apiBase: string) {
  return {
    reportUrl: `${siteUrl}/assessment/report?r=${token}`,
    pdfUrl: `${apiBase}/api/reportPdf?token=${token}`,
  };
}

export function reportFromRow(row: ReportRow, links: ReturnType<typeof reportLinks>): Report {
  return z.parse(reportSchema, {
    ...row,
    ...links,
    restaurant: {
      name: row.restaurant_name,
      contactName: row.contact_name,
      location: row.location,
    },
    createdAt: toEpochMs(row.created_at),
    timeZone: row.time_zone,
  });
}
