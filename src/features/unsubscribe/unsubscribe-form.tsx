import { useState } from 'react';
import * as z from 'zod/mini';
import { ApiError, callApi } from '../../lib/http.ts';
import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { FormActions } from '../../ui/form-actions.tsx';
import { useForm } from '../../ui/use-form.ts';

const noFields = z.object({});

function Unsubscribe() {
  const [done, setDone] = useState(false);
  const form = useForm({
    schema: noFields,
    failure: (error) =>
      error instanceof ApiError && error.status === 400
        ? `${error.message} Open it from the email again, or write to us from the Contact page.`
        : 'We couldn’t unsubscribe you. Please try again.',
    async send() {
      await callApi(`unsubscribe${location.search}`, {});
      setDone(true);
    },
  });

  if (done)
    return (
      <p role="status" className="notice success">
        You are unsubscribed. We will send you no more marketing.
      </p>
    );

  return (
    <form {...form.props} className="stack form">
      <p>
        Stop all marketing email to the address that this link was sent to? You will still get any
        report that you ask for.
      </p>
      <FormActions form={form} label="Unsubscribe" busyLabel="Unsubscribing..." />
    </form>
  );
}

export const UnsubscribeForm = withErrorBoundary(Unsubscribe);
