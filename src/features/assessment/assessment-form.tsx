import { lazy, Suspense, useState } from 'react';
import { categories } from '../../domain/assessment/categories.ts';
import { consentWording } from '../../domain/assessment/consent.ts';
import { questions, sections } from '../../domain/assessment/questionnaire.ts';
import { submissionSchema } from '../../domain/assessment/submission.ts';
import { reportPath, saveReport } from '../../lib/saved-report.ts';
import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { ErrorSummary } from '../../ui/error-summary.tsx';
import { Checkbox } from '../../ui/field.tsx';
import { FormActions } from '../../ui/form-actions.tsx';
import { LegalLink } from '../../ui/legal-link.tsx';
import { useForm } from '../../ui/use-form.ts';
import {
  draftFrom,
  fillBlanks,
  hasRetake,
  isEmpty,
  removeDraft,
  restoreDraft,
  retakeToken,
  saveDraft,
} from './draft.ts';
import { Progress } from './progress.tsx';
import { QuestionField } from './question-field.tsx';
import { RestaurantDetails } from './restaurant-details.tsx';
import { sendAssessment } from './send-assessment.ts';
import './assessment.css';

// Few visits are retakes, and the form works even if this never arrives.
const RetakeNotice = lazy<typeof import('./retake-notice.tsx').default>(() =>
  import('./retake-notice.tsx').catch(() => ({ default: () => null })),
);

const numberOf = (id: string) => questions.findIndex((question) => question.id === id) + 1;

const labelFor = (name: string) => (numberOf(name) > 0 ? `Question ${numberOf(name)}` : undefined);

function Assessment() {
  const [cleared, setCleared] = useState<FormData>();

  const form = useForm({
    schema: submissionSchema,
    read: (fields) => ({ ...draftFrom(fields), retakeToken: retakeToken() }),
    restore: restoreDraft,
    onEdit: saveDraft,
    failure: "We couldn't save your assessment. Please try again.",
    async send(submission, envelope) {
      const report = await sendAssessment(submission, envelope);
      saveReport(submission.retakeToken ? report : { ...report, earlier: null });
      removeDraft();
      location.assign(reportPath(report));
      // The button stays busy until the page goes, and Back finds a fresh form.
      await new Promise((resolve) => addEventListener('pagehide', resolve, { once: true }));
      form.reset();
    },
  });
  const { data, errors } = form;

  function clearDraft() {
    if (data && !isEmpty(data)) setCleared(data);
    form.reset();
  }

  function undoClear() {
    const element = form.props.ref.current;
    if (!element || !cleared) return;
    fillBlanks(element, draftFrom(cleared));
    form.edited();
    element.querySelector<HTMLElement>('[type=submit]')?.focus();
  }

  return (
    <form
      {...form.props}
      className="assessment"
      autoComplete="off"
      aria-label="Restaurant Assessment"
    >
      {data && hasRetake() && (
        <Suspense>
          <RetakeNotice form={form} />
        </Suspense>
      )}
      <Progress data={data} />
      <ErrorSummary errors={errors} refusals={form.refusals} labelFor={labelFor} />
      <RestaurantDetails errors={errors} />

      {sections.map((section, index) => (
        <section key={section.id} className="assessment-section" data-step={section.key}>
          <header>
            <h2>{categories[section.key].label}</h2>
            <p className="small">{`Part ${index + 1}/${sections.length}`}</p>
          </header>
          {section.questions.map((question) => (
            <QuestionField
              key={question.id}
              question={question}
              number={numberOf(question.id)}
              error={errors[question.id]}
            />
          ))}
        </section>
      ))}

      <section className="assessment-section" data-step="consent">
        <header>
          <h2>Get your report</h2>
        </header>
        <div>
          <Checkbox name="consent" label={consentWording.consent} error={errors.consent} />
          <Checkbox
            name="marketingOptIn"
            label={`${consentWording.marketing} (Optional)`}
            optional
          />
          <p className="small">
            The <LegalLink href="/privacy">Privacy Policy</LegalLink> says what we keep and for how
            long.
          </p>
        </div>
        <FormActions form={form} label="Submit Assessment" busyLabel="Submitting...">
          <button
            type="button"
            className="button secondary"
            disabled={!data || form.sending}
            onClick={clearDraft}
          >
            Clear Draft
          </button>
          <p role="status">
            {cleared && data && isEmpty(data) && (
              <>
                Draft cleared.{' '}
                <button type="button" className="text-button" onClick={undoClear}>
                  Undo
                </button>
              </>
            )}
          </p>
        </FormActions>
      </section>
    </form>
  );
}

export const AssessmentForm = withErrorBoundary(Assessment);
