import { retention } from '../../../../domain/retention.ts';
import { mailName } from '../../mail/mail-kinds.ts';
import { MailStatus } from '../../mail/mail-status.tsx';
import { When } from '../../parts/when.tsx';
import type { Lead } from './lead-record.ts';

export function Mail({ lead: { mail, mail_count: count } }: { lead: Lead }) {
  return (
    <section className="stack">
      <h3>Mail</h3>
      {mail.length > 0 && (
        <ul className="plain-list ruled-list" aria-label="Mail">
          {mail.map(({ id, kind, state, last_error, created_at }) => (
            <li key={id} className="lead-mail">
              <div>
                <strong>{mailName(kind)}</strong>
                <p className="small">
                  <When at={created_at} />
                </p>
                <p className="small">{last_error}</p>
              </div>
              <MailStatus status={state} />
            </li>
          ))}
        </ul>
      )}
      <p className="small">
        {count === 0 && 'No mail is on record. '}
        {count > mail.length &&
          `These are the newest ${mail.length} of ${count.toLocaleString('en-US')}. Their data export has them all. `}
        {`A record of mail is kept for ${retention.logDays} days.`}
      </p>
    </section>
  );
}
