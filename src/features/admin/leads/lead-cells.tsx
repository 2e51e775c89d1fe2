import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useSearch } from 'wouter/use-browser-location';
import { knownStatus, statusLabels, type LeadStatus } from '../../../domain/leads/status.ts';
import { NOT_RECORDED } from './lead-source.ts';
import './leads.css';

const TONES: Partial<Record<LeadStatus, string>> = { new: 'fresh', trial: 'gain', won: 'won' };

interface LeadLinkProps {
  id: string;
  /** Takes the list's search, filters and page along in the address, for the way back. */
  keepsList?: boolean;
  children: ReactNode;
}

export function LeadLink({ id, keepsList, children }: LeadLinkProps) {
  const address = useSearch();
  const params = new URLSearchParams(keepsList ? address : '');
  params.set('lead', id);
  return (
    <Link className="text-button lead-link" href={`/leads?${params}`}>
      {children}
    </Link>
  );
}

export function BackToLeads() {
  const params = new URLSearchParams(useSearch());
  params.delete('lead');
  const list = params.toString();
  return (
    <Link className="text-button lead-link" href={list ? `/leads?${list}` : '/leads'}>
      {list ? '← Back to the list' : '← All leads'}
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
