import { MailStatus } from '../mail/mail-status.tsx';
import { ResendOutcome, useResend } from '../mail/resend.tsx';
import { When } from '../parts/when.tsx';
import { DataRequestLink, MailLink } from './address-links.tsx';
import { AnswerList } from './answer-list.tsx';
import { reportOf, type AssessmentRow } from './lead-rows.ts';

export function LeadDetails({ row }: { row: AssessmentRow }) {
  const resend = useResend();
  const canResend = row.email_status !== 'sent' && row.mail_id && !resend.data?.sent;

  return (
    <>
      <dl className="facts">
        <div>
          <dt>Contact</dt>
          <dd>
            {row.contact_name}, <MailLink email={row.email} />
          </dd>
        </div>
        <div>
          <dt>Consent given</dt>
          <dd>
            <When at={row.consented_at} />
          </dd>
        </div>
        <div>
          <dt>Report email</dt>
          <dd>
            <MailStatus status={row.email_status} /> {row.mail_error}
          </dd>
        </div>
      </dl>
      <div className="cluster">
        {canResend && (
          <button
            type="button"
            className="button compact"
            disabled={resend.isPending}
            onClick={() => resend.mutate(row.mail_id)}
          >
            Resend email
          </button>
        )}
        <DataRequestLink email={row.email} />
      </div>
      <ResendOutcome resend={resend} />
      <AnswerList report={reportOf(row)} heading="h3" />
    </>
  );
}
