import { useState } from 'react';
import { contactSchema } from '../../domain/leads/contact-message.ts';
import { callApi } from '../../lib/http.ts';
import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { ErrorSummary } from '../../ui/error-summary.tsx';
import { TextField } from '../../ui/field.tsx';
import { FormActions } from '../../ui/form-actions.tsx';
import { ThanksDialog } from '../../ui/thanks-dialog.tsx';
import { useForm } from '../../ui/use-form.ts';
import { MessageField } from './message-field.tsx';

function Contact() {
  const [sent, setSent] = useState(false);
  const form = useForm({
    schema: contactSchema,
    failure: "We couldn't send your message. Please try again.",
    async send(message, envelope) {
      await callApi('contact', { ...message, ...envelope });
      form.reset();
      setSent(true);
    },
  });
  const { errors } = form;

  return (
    <>
      <form {...form.props} className="stack form" aria-label="Contact">
        <ErrorSummary errors={errors} refusals={form.refusals} />
        <div className="field-grid">
          <TextField name="name" label="Name" autoComplete="name" error={errors.name} />
          <TextField
            name="email"
            label="Email"
            type="email"
            autoComplete="email"
            error={errors.email}
          />
        </div>
        <TextField name="subject" label="Subject" error={errors.subject} />
        <MessageField value={form.data?.get('message')} error={errors.message} />
        <FormActions form={form} label="Send Message" busyLabel="Sending..." />
      </form>
      <ThanksDialog
        title="Contact Complete"
        message="Thank you for writing. Our team will get back to you in 2-3 days."
        open={sent}
        onClose={() => setSent(false)}
      />
    </>
  );
}

export const ContactForm = withErrorBoundary(Contact);
