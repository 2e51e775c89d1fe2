import { explainAuthFailure, WRONG_CREDENTIALS } from '../../../lib/auth.ts';
import { supabase } from '../../../lib/supabase.ts';
import { CredentialFields, credentialsSchema } from '../../../ui/credential-fields.tsx';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { ForgotPassword } from '../../../ui/forgot-password.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { useAuthQueue } from '../../../ui/use-auth-queue.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { refresh } from '../../sync/membership.ts';

const NO_MATCH =
  'That email and password don’t match. If you are new, use the link in your confirmation email first.';

export function SignInForm() {
  const queue = useAuthQueue();
  const form = useForm({
    schema: credentialsSchema,
    failure: (error) => explainAuthFailure(error, [WRONG_CREDENTIALS, NO_MATCH]),
    async send(credentials) {
      await queue.run(() => supabase.auth.signInWithPassword(credentials));
      await refresh();
    },
  });

  return (
    <form {...form.props} className="stack form" aria-label="Sign in">
      <ErrorSummary errors={form.errors} refusals={form.refusals} />
      <CredentialFields form={form} />
      {queue.notice}
      <FormActions form={form} label="Sign in" busyLabel="Signing in…" />
      <ForgotPassword data={form.data} />
    </form>
  );
}
