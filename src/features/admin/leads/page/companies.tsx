import { counted } from '../../../../domain/wording.ts';
import { When } from '../../parts/when.tsx';
import { Facts } from './facts.tsx';
import type { Lead } from './lead-record.ts';

export function Companies({ lead: { companies } }: { lead: Lead }) {
  return (
    <section className="stack">
      <h3>{companies.length > 1 ? 'Companies' : 'Company'}</h3>
      {companies.map((company) => (
        <article key={company.id} className="lead-card stack">
          <div>
            <h4>{company.name}</h4>
            <p className="small">
              Started <When at={company.created_at} />
            </p>
          </div>
          <Facts
            of={{
              'Menu imported': company.items > 0 ? counted(company.items, 'item') : 'Not yet',
              'Staff joined':
                company.staff > 0 ? counted(company.staff, 'person', 'people') : 'Nobody yet',
              'Last activity': company.last_active_at && <When at={company.last_active_at} />,
            }}
          />
        </article>
      ))}
      <p className="small">
        {companies.length > 0
          ? 'You see counts alone. A company’s menu, staff and answers are its own.'
          : 'They have no company in the trainer under this address.'}
      </p>
    </section>
  );
}
