import type { Database } from '../../../lib/database-types.ts';
import { reportFromRow, reportLinks } from '../../../lib/stored-report.ts';
import { toEpochMs } from '../../../domain/timestamp.ts';
import type { CsvColumns } from '../../../lib/csv.ts';

type Functions = Database['public']['Functions'];
export type AssessmentRow = Functions['admin_assessments']['Returns'][number];
export type UserRow = Functions['admin_early_adopters']['Returns'][number];

export function reportOf(row: AssessmentRow) {
  return reportFromRow(
    row,
    reportLinks(row.report_token, location.origin, __API_BASE__ || location.origin),
  );
}

const iso = (timestamp: string) => new Date(toEpochMs(timestamp)).toISOString();

export const assessmentCsv: CsvColumns<AssessmentRow> = {
  ID: (row) => row.id,
  Restaurant: (row) => row.restaurant_name,
  'Contact Name': (row) => row.contact_name,
  Location: (row) => row.location,
  Email: (row) => row.email,
  'Marketing Opt-In': (row) => (row.marketing_opt_in ? 'Yes' : 'No'),
  Overall: (row) => reportOf(row).scores.overall,
  'Email Status': (row) => row.email_status,
  'Created At': (row) => iso(row.created_at),
};

export const userCsv: CsvColumns<UserRow> = {
  'User Name': (row) => row.fullname,
  Email: (row) => row.email,
  Role: (row) => row.role,
  Restaurant: (row) => row.restaurant,
  City: (row) => row.city,
  State: (row) => row.state,
  'Zip Code': ({ zip }) => ({ zip }),
  'Signed Up': (row) => iso(row.created_at),
};
