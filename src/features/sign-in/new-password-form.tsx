import { useRef, useState } from 'react';
import * as z from 'zod/mini';
import { fieldGroup } from '../../domain/form-fields.ts';
import { explainAuthFailure, loadAuth, statusOf } from '../../lib/auth.ts';
import { loadChunk } from '../../lib/chunk-failure.ts';
import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { ErrorSummary } from '../../ui/error-summary.tsx';
import { TextField } from '../../ui/field.tsx';
import { FormActions } from '../../ui/form-actions.tsx';
import { useAuthQueue } from '../../ui/use-auth-queue.tsx';
import { useForm } from '../../ui/use-form.ts';

/** As in supabase/config.toml. */
const MIN_LENGTH = 10;
/** bcrypt reads no further. */
const MAX_BYTES = 72;

const schema = fieldGroup({
  password: z.string().check(
    z.minLength(MIN_LENGTH, `Use at least ${MIN_LENGTH} characters`),
    z.refine(
      (text) => new TextEncoder().encode(text).length <= MAX_BYTES,
      'Use a shorter password',
    ),
  ),
});

function failure(error: unknown): string {
  if (error instanceof Error && error.name === 'AuthWeakPasswordError') return error.message;
  const isSpent = statusOf(error) >= 400 && statusOf(error) < 429;
  const usual = isSpent
    ? 'This link has expired or was already used. Ask for a new one with Forgot password.'
    : 'We couldn’t set your password. Please try again.';
  return explainAuthFailure(error) ?? usual;
}

/** Where this account belongs. The trainer has its own answer for a server that cannot be reached. */
async function homeOfAccount(): Promise<string> {
  const { checkAccess } = await loadChunk(import('../../lib/session.ts'));
  const access = await checkAccess().catch(() => undefined);
  return access?.is === 'admin' ? '/admin/login' : '/app';
}

/** The page behind an emailed link: a password reset, or a new account's confirmation. */
function NewPassword({ link = 'recovery' }: { link?: 'recovery' | 'signup' }) {
  const queue = useAuthQueue();
  const verified = useRef(false);
  const [next, setNext] = useState<string>();
  const form = useForm({
    schema,
    failure,
    async send({ password }) {
      const auth = await loadAuth();
      // The link works once, so it is spent only now, and not again if the next step must be retried.
      if (!verified.current) {
        const tokenHash = new URLSearchParams(location.search).get('token_hash') ?? '';
        await queue.run(() => auth.verifyOtp({ type: link, token_hash: tokenHash }));
        verified.current = true;
      }
      const { error } = await auth.updateUser({ password });
      if (error && error.code !== 'same_password') throw error;
      await auth.signOut({ scope: 'others' });
      if (link === 'signup') location.replace('/app');
      setNext(link === 'signup' ? '/app' : await homeOfAccount());
      dispatchEvent(new Event('signinchange'));
    },
  });

  if (next) {
    return (
      <div className="stack">
        <p role="status" className="notice success">
          Your password is set, and you are signed in.
        </p>
        <a className="button" href={next} autoFocus>
          Continue
        </a>
      </div>
    );
  }

  return (
    <form {...form.props} className="stack form" aria-label="Choose a password">
      <ErrorSummary errors={form.errors} refusals={form.refusals} />
      <TextField
        name="password"
        label="New password"
        hint={`At least ${MIN_LENGTH} characters.`}
        type="password"
        autoComplete="new-password"
        error={form.errors.password}
      />
      {queue.notice}
      <FormActions form={form} label="Set Password" busyLabel="Saving…">
        <a className="text-button" href="/app/sign-in">
          Back to login
        </a>
      </FormActions>
    </form>
  );
}

export const NewPasswordForm = withErrorBoundary(NewPassword);
