import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { knownStatus, statusLabels, type LeadStatus } from '../../../domain/leads/status.ts';
import type { Column } from '../../../ui/data-table.tsx';
import { sourceLabel } from './lead-source.ts';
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
export const leadColumn: Column<{ lead_status: string; lead_source: string }> = {
  label: 'Lead',
  cell: (row) => (
    <>
      <StatusBadge status={row.lead_status} />
      <p className="small">{sourceLabel(row.lead_source)}</p>
    </>
  ),
};
