import { useEffect, useState } from 'react';
import { loadAuth, sendResetLink, WRONG_CREDENTIALS } from '../../lib/auth.ts';
import { seemsSignedIn } from '../../lib/session-hint.ts';
import { CredentialFields, useCredentialsSchema } from '../../ui/credential-fields.tsx';
import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { ErrorSummary } from '../../ui/error-summary.tsx';
import { ForgotPassword } from '../../ui/forgot-password.tsx';
import { FormActions } from '../../ui/form-actions.tsx';
import { useAuthQueue } from '../../ui/use-auth-queue.tsx';
import { useForm } from '../../ui/use-form.ts';
import { explainAuthFailure } from './auth-failure.ts';
import { enterAdmin } from './enter-admin.ts';

const NO_MATCH = 'Login failed. Check your email/password or contact the site owner.';

function Login() {
  const [access, setAccess] = useState<string>();
  const queue = useAuthQueue();
  const form = useForm({
    schema: useCredentialsSchema(),
    failure: (error) => explainAuthFailure(error, [WRONG_CREDENTIALS, NO_MATCH]),
    async send(credentials) {
      setAccess(undefined);
      const auth = await loadAuth();
      await queue.run(() => auth.signInWithPassword(credentials));
      setAccess(await enterAdmin());
    },
  });

  // If this check fails the form is still here, and signing in will report the failure.
  useEffect(() => {
    if (seemsSignedIn()) enterAdmin().then(setAccess, () => undefined);
  }, []);

  return (
    <form {...form.props} className="stack form" aria-label="Admin Login">
      {access === 'no-access' && (
        <p role="alert" className="notice error">
          <strong>No access</strong>. This account is signed in, but it is not an admin.{' '}
          <a href="/app">Open the trainer</a>
        </p>
      )}
      <ErrorSummary errors={form.errors} refusals={form.refusals} />
      <CredentialFields form={form} />
      {queue.notice}
      <FormActions form={form} label="Sign In" busyLabel="Signing in…" />
      <ForgotPassword data={form.data} send={sendResetLink} />
    </form>
  );
}

export const LoginForm = withErrorBoundary(Login);
