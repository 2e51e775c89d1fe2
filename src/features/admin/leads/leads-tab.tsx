import { useSearch } from 'wouter/use-browser-location';
import { LeadList } from './lead-list.tsx';
import { LeadPage } from './page/lead-page.tsx';

export function LeadsTab() {
  const id = new URLSearchParams(useSearch()).get('lead')?.toLowerCase();
  return id ? <LeadPage key={id} id={id} /> : <LeadList />;
}
