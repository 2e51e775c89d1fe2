import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { retention } from '../../../../domain/retention.ts';
import { LoadFailure } from '../../../../ui/outcome.tsx';
import { When } from '../../parts/when.tsx';
import { DataRequestLink, MailLink } from '../address-links.tsx';
import { BackToLeads } from '../lead-cells.tsx';
import { Assessments } from './assessments.tsx';
import { Companies } from './companies.tsx';
import { Facts, originFacts } from './facts.tsx';
import { fetchLead, type Lead } from './lead-record.ts';
import { Mail } from './mail.tsx';
import { Notes } from './notes.tsx';
import { SignUp } from './sign-up.tsx';
import { StatusChoice } from './status-choice.tsx';
import './lead-page.css';

export function LeadPage({ id }: { id: string }) {
  const query = useQuery({ queryKey: ['lead', id], queryFn: () => fetchLead(id), gcTime: 0 });
  const top = useRef<HTMLDivElement>(null);

  // The link that led here may have been far down a list, and is gone.
  useEffect(() => {
    scrollTo(0, 0);
    top.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div ref={top} tabIndex={-1} className="lead-page stack">
      <p>
        <BackToLeads />
      </p>
      {query.isPending && <p role="status">Loading...</p>}
      {/* Beside what was loaded before, which may hold a note that is being written. */}
      {query.isError && <LoadFailure what="this lead" query={query} />}
      {query.data === null && <NoSuchLead />}
      {query.data && <LeadRecord lead={query.data} />}
    </div>
  );
}

function NoSuchLead() {
  return (
    <>
      <h2>This lead is not here</h2>
      <p role="status" className="lede">
        {`It was erased, on request, after ${retention.leadMonths} months or with their account or company, or the link is incomplete.`}
      </p>
    </>
  );
}

function LeadRecord({ lead }: { lead: Lead }) {
  const { sign_up: signUp } = lead;
  return (
    <>
      <header className="stack">
        <div>
          <h2>{lead.restaurant}</h2>
          <p className="lead-contact">
            {lead.name}
            <MailLink className="text-button" email={lead.email} />
            {lead.unsubscribed && <span className="badge alert">Unsubscribed</span>}
          </p>
        </div>
        <Facts
          of={{
            Location: lead.location || (signUp && `${signUp.city}, ${signUp.state}`),
            'First seen': <When at={lead.created_at} />,
            ...originFacts(lead.origin),
          }}
        />
      </header>
      <div className="lead-columns">
        <div>
          <StatusChoice lead={lead} />
          <Notes lead={lead} />
        </div>
        <div>
          <Companies lead={lead} />
          <Assessments lead={lead} />
          <SignUp lead={lead} />
          <Mail lead={lead} />
          <p>
            <DataRequestLink email={lead.email} />
          </p>
        </div>
      </div>
    </>
  );
}
