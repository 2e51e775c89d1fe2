import { When } from '../../parts/when.tsx';
import { Facts, originFacts } from './facts.tsx';
import type { Lead } from './lead-record.ts';

export function SignUp({ lead: { sign_up: form } }: { lead: Lead }) {
  return (
    <section className="stack">
      <h3>Early Adopter sign-up</h3>
      {form ? (
        <div className="lead-card">
          <Facts
            of={{
              Name: form.fullname,
              Role: form.role,
              Restaurant: form.restaurant,
              Location: `${form.city}, ${form.state} ${form.zip}`,
              'Signed up': <When at={form.created_at} />,
              ...originFacts(form.origin),
            }}
          />
        </div>
      ) : (
        <p className="small">They have not joined as an Early Adopter.</p>
      )}
    </section>
  );
}
