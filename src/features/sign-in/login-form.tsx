import { useEffect, useState } from 'react';
import { explainAuthFailure, loadAuth } from '../../lib/auth.ts';
import { seemsSignedIn } from '../../lib/session-hint.ts';
import { CredentialFields, credentialsSchema } from '../../ui/credential-fields.tsx';
import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { ErrorSummary } from '../../ui/error-summary.tsx';
import { ForgotPassword } from '../../ui/forgot-password.tsx';
import { FormActions } from '../../ui/form-actions.tsx';
import { useForm } from '../../ui/use-form.ts';
import { enterAdmin } from './enter-admin.ts';

function Login() {
  const [access, setAccess] = useState<string>();
  const form = useForm({
    schema: credentialsSchema,
    failure: (error) =>
      explainAuthFailure(error) ??
      'Login failed. Check your email/password or contact the site owner.',
    async send(credentials) {
      setAccess(undefined);
      const { error } = await (await loadAuth()).signInWithPassword(credentials);
      if (error) throw error;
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
      <FormActions form={form} label="Sign In" busyLabel="Signing in…" />
      <ForgotPassword data={form.data} />
    </form>
  );
}

export const LoginForm = withErrorBoundary(Login);
