import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { knownStatus, statusLabels, type LeadStatus } from '../../../domain/leads/status.ts';
import { NOT_RECORDED } from './lead-source.ts';
import './leads.css';

const TONES: Partial<Record<LeadStatus, string>> = { new: 'fresh', trial: 'gain', won: 'won' };

export function LeadLink({ id, children }: { id: string; children: ReactNode }) {
  return (
    <Link className="text-button lead-link" href={`/leads?lead=${id}`}>
      {children}
    </Link>
  );
}

export function StatusBadge({ status }: { status: string }) {
  const known = knownStatus(status);
  return known && <span className={`badge ${TONES[known] ?? ''}`}>{statusLabels[known]}</span>;
}

/** For a list of forms: where the sender stands, and what brought them. */
export function LeadStanding({ row }: { row: { lead_status: string; lead_source: string } }) {
  return (
    <p className="small lead-standing">
      <StatusBadge status={row.lead_status} />{' '}
      {row.lead_source ? `from ${row.lead_source}` : `source ${NOT_RECORDED}`}
    </p>
  );
}
