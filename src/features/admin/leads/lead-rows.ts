import { categories, CATEGORY_KEYS } from '../../../domain/assessment/categories.ts';
import type { Report } from '../../../domain/assessment/report.ts';
import type { Database } from '../../../lib/database-types.ts';
import { reportFromRow, reportLinks } from '../../../lib/stored-report.ts';
import { toEpochMs } from '../../../domain/timestamp.ts';
import type { CsvColumns } from '../../../lib/csv.ts';
import { sourceLabel } from './lead-source.ts';

type Scores = Report['scores'];
type Functions = Database['public']['Functions'];
export type AssessmentRow = Functions['admin_assessments']['Returns'][number];
export type UserRow = Functions['admin_early_adopters']['Returns'][number];
export type LeadRow = Omit<Functions['admin_leads']['Returns'][number], 'score'> & {
  score: number | null;
};

export function reportOf(row: AssessmentRow) {
  return reportFromRow(
    row,
    reportLinks(row.report_token, location.origin, __API_BASE__ || location.origin),
  );
}

const iso = (timestamp: string) => new Date(toEpochMs(timestamp)).toISOString();

/** Once for each row of an export, and not for each of its seven scores. */
const parsedScores = new WeakMap<AssessmentRow, Scores>();

function scoresOf(row: AssessmentRow): Scores {
  const scores = parsedScores.get(row) ?? reportOf(row).scores;
  parsedScores.set(row, scores);
  return scores;
}

// Spreadsheets read columns by position, so a new one goes last.

export const assessmentCsv: CsvColumns<AssessmentRow> = {
  ID: (row) => row.id,
  Restaurant: (row) => row.restaurant_name,
  'Contact Name': (row) => row.contact_name,
  Location: (row) => row.location,
  Email: (row) => row.email,
  'Marketing Opt-In': (row) => (row.marketing_opt_in ? 'Yes' : 'No'),
  Overall: (row) => scoresOf(row).overall,
  'Email Status': (row) => row.email_status,
  'Created At': (row) => iso(row.created_at),
  ...Object.fromEntries(
    CATEGORY_KEYS.map((key) => [
      categories[key].label,
      (row: AssessmentRow) => scoresOf(row).categories[key],
    ]),
  ),
  Status: (row) => row.lead_status,
  Source: (row) => sourceLabel(row.lead_source),
  Campaign: (row) => row.lead_campaign,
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
  Status: (row) => row.lead_status,
  Source: (row) => sourceLabel(row.lead_source),
};

export const leadCsv: CsvColumns<LeadRow> = {
  ID: (row) => row.id,
  Restaurant: (row) => row.restaurant,
  'Contact Name': (row) => row.name,
  Email: (row) => row.email,
  Unsubscribed: (row) => (row.unsubscribed ? 'Yes' : 'No'),
  'Latest Score': (row) => row.score ?? '',
  Status: (row) => row.status,
  Source: (row) => sourceLabel(row.source),
  Campaign: (row) => row.campaign,
  'Landing Page': (row) => row.landing_page,
  'First Seen': (row) => iso(row.created_at),
};
