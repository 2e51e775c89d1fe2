import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import * as z from 'zod/mini';
import { emailAddress, fieldGroup, optionalLine } from '../../../domain/form-fields.ts';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { Checkbox, TextField } from '../../../ui/field.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { LegalLink } from '../../../ui/legal-link.tsx';
import { useAuthQueue } from '../../../ui/use-auth-queue.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { signUp, whySignUpFailed } from '../../api/sign-in.ts';
import { explainAuthFailure } from '../../words/sign-in.ts';

const schema = fieldGroup({
  restaurant: optionalLine(),
  email: emailAddress(
    () => t`Email is required`,
    () => t`Email is invalid`,
  ),
  terms: z.literal('on', { error: () => t`Please agree to the Terms to go on` }),
});

/** Only someone who arrives with a restaurant's name is shown it here. The rest are asked later. */
export function SignUpForm({ joinCode, restaurant }: { joinCode?: string; restaurant?: string }) {
  const [sentTo, setSentTo] = useState<string>();
  const queue = useAuthQueue();
  const form = useForm({
    schema,
    failure: (error) => explainAuthFailure(whySignUpFailed(error)),
    onEdit: () => setSentTo(undefined),
    async send({ email, restaurant }) {
      await queue.watch((onWait) => signUp({ email, joinCode, restaurant }, onWait));
      setSentTo(email);
    },
  });

  return (
    <form {...form.props} className="stack form" aria-label={t`Create an account`}>
      <ErrorSummary errors={form.errors} refusals={form.refusals} />
      {restaurant && (
        <TextField
          name="restaurant"
          label={t`Restaurant name`}
          autoComplete="organization"
          defaultValue={restaurant}
          error={form.errors.restaurant}
          optional
        />
      )}
      <TextField
        name="email"
        label={t`Email`}
        type="email"
        autoComplete="email"
        error={form.errors.email}
      />
      <Checkbox
        name="terms"
        error={form.errors.terms}
        label={
          <Trans>
            I am 16 or older, and I agree to the <LegalLink href="/terms">Terms</LegalLink> and the{' '}
            <LegalLink href="/privacy">Privacy Policy</LegalLink>.
          </Trans>
        }
      />
      {queue.notice}
      {sentTo && (
        <p role="status" className="notice success">
          <Trans>
            <strong>Check your inbox.</strong> If {sentTo} is new to us, a link is on its way to
            confirm it and choose a password. If it already has an account, sign in instead.
          </Trans>
        </p>
      )}
      <FormActions
        form={form}
        label={sentTo ? t`Send it again` : t`Create account`}
        busyLabel={t`Sending…`}
      />
    </form>
  );
}
