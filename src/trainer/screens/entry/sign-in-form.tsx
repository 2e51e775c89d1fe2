import { t } from '@lingui/core/macro';
import { CredentialFields, useCredentialsSchema } from '../../../ui/credential-fields.tsx';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { ForgotPassword } from '../../../ui/forgot-password.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { useAuthQueue } from '../../../ui/use-auth-queue.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { sendResetLink, signIn, whySignInFailed } from '../../api/sign-in.ts';
import { refresh } from '../../sync/membership.ts';
import { explainAuthFailure } from '../../words/sign-in.ts';

export function SignInForm() {
  const queue = useAuthQueue();
  const form = useForm({
    schema: useCredentialsSchema(),
    failure: (error) => explainAuthFailure(whySignInFailed(error)),
    async send(credentials) {
      await queue.watch((onWait) => signIn(credentials, onWait));
      await refresh();
    },
  });

  return (
    <form {...form.props} className="stack form" aria-label={t`Sign in`}>
      <ErrorSummary errors={form.errors} refusals={form.refusals} />
      <CredentialFields form={form} />
      {queue.notice}
      <FormActions form={form} label={t`Sign in`} busyLabel={t`Signing in…`} />
      <ForgotPassword data={form.data} send={sendResetLink} />
    </form>
  );
}
