import { useState } from 'react';
import * as z from 'zod/mini';
import { emailAddress, fieldGroup } from '../../../domain/form-fields.ts';
import { explainAuthFailure, thisPage } from '../../../lib/auth.ts';
import { supabase } from '../../../lib/supabase.ts';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { Checkbox, TextField } from '../../../ui/field.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { LegalLink } from '../../../ui/legal-link.tsx';
import { useAuthQueue } from '../../../ui/use-auth-queue.tsx';
import { useForm } from '../../../ui/use-form.ts';

const schema = fieldGroup({
  email: emailAddress('Email is required', 'Email is invalid'),
  terms: z.literal('on', 'Please agree to the Terms to go on'),
});

const TOO_SOON =
  'We can’t send another email just yet. Look in your inbox, or try again in a few minutes.';
const NO_SUCH_ADDRESS = 'We can’t send email to that address. Check it, or use another.';

const failure = (error: unknown) =>
  explainAuthFailure(
    error,
    [['over_email_send_rate_limit'], TOO_SOON],
    [['email_address_invalid', 'validation_failed'], NO_SUCH_ADDRESS],
  );

export function SignUpForm({ joinCode }: { joinCode?: string }) {
  const [sentTo, setSentTo] = useState<string>();
  const queue = useAuthQueue();
  const form = useForm({
    schema,
    failure,
    onEdit: () => setSentTo(undefined),
    async send({ email }) {
      // The real password is chosen behind the emailed link, so whoever signs up with another
      // person's address never holds a password to their account.
      const password = `${crypto.randomUUID()}-Aa1`;
      const data = { join_code: joinCode, terms_accepted_at: new Date().toISOString() };
      const options = { data, emailRedirectTo: thisPage() };
      await queue.run(async () => {
        const { error } = await supabase.auth.signUp({ email, password, options });
        // The answer is the same either way, so that it does not say who has an account.
        return error?.code === 'user_already_exists' ? { error: null } : { error };
      });
      setSentTo(email);
    },
  });

  return (
    <form {...form.props} className="stack form" aria-label="Create an account">
      <ErrorSummary errors={form.errors} refusals={form.refusals} />
      <TextField
        name="email"
        label="Email"
        type="email"
        autoComplete="email"
        error={form.errors.email}
      />
      <Checkbox
        name="terms"
        error={form.errors.terms}
        label={
          <>
            I am 16 or older, and I agree to the <LegalLink href="/terms">Terms</LegalLink> and the{' '}
            <LegalLink href="/privacy">Privacy Policy</LegalLink>.
          </>
        }
      />
      {queue.notice}
      {sentTo && (
        <p role="status" className="notice success">
          <strong>Check your inbox.</strong> If {sentTo} is new to us, a link is on its way to
          confirm it and choose a password. If it already has an account, sign in instead.
        </p>
      )}
      <FormActions
        form={form}
        label={sentTo ? 'Send it again' : 'Create account'}
        busyLabel="Sending…"
      />
    </form>
  );
}
