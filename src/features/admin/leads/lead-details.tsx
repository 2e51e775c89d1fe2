import { Link } from 'wouter';
import { describeAnswer } from '../../../domain/assessment/answers.ts';
import { categories } from '../../../domain/assessment/categories.ts';
import { sections } from '../../../domain/assessment/questionnaire.ts';
import { MailStatus } from '../mail/mail-status.tsx';
import { ResendOutcome, useResend } from '../mail/resend.tsx';
import { When } from '../parts/when.tsx';
import { reportOf, type AssessmentRow } from './lead-rows.ts';

export function LeadDetails({ row }: { row: AssessmentRow }) {
  const { answers = {}, scores } = reportOf(row);
  const resend = useResend();
  const canResend = row.email_status !== 'sent' && row.mail_id && !resend.data?.sent;

  return (
    <>
      <dl className="facts">
        <div>
          <dt>Contact</dt>
          <dd>
            {row.contact_name},{' '}
            <a href={`mailto:${encodeURIComponent(row.email).replace('%40', '@')}`}>{row.email}</a>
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
        <Link className="text-button" href={`/privacy?email=${encodeURIComponent(row.email)}`}>
          Export or erase this person
        </Link>
      </div>
      <ResendOutcome resend={resend} />

      {sections.map(({ id, key, questions }) => (
        <section key={id} className="stack">
          <h3>{`${categories[key].label}: ${scores.categories[key]}`}</h3>
          <dl className="facts">
            {questions.map((question) => {
              const answer = answers[question.id];
              return (
                <div key={question.id}>
                  <dt>{question.label}</dt>
                  <dd>
                    {answer === undefined ? 'Not answered' : describeAnswer(question, answer)}
                  </dd>
                </div>
              );
            })}
          </dl>
        </section>
      ))}
    </>
  );
}
