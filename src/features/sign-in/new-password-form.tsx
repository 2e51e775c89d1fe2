import { useState } from 'react';
import * as z from 'zod/mini';
import { isAdminReset, readEmailedLink } from '../../domain/emailed-link.ts';
import { fieldGroup } from '../../domain/form-fields.ts';
import { loadChunk } from '../../lib/chunk-failure.ts';
import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { ErrorSummary } from '../../ui/error-summary.tsx';
import { TextField } from '../../ui/field.tsx';
import { FormActions } from '../../ui/form-actions.tsx';
import { useAuthQueue } from '../../ui/use-auth-queue.tsx';
import { useForm } from '../../ui/use-form.ts';
import { explainAuthFailure } from './auth-failure.ts';
import { setPassword, spendLink, type LinkType } from './set-password.ts';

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

const SPENT = 'This link has expired or was already used. Ask for a new one with Forgot password.';

function failure(error: unknown): string {
  if (error instanceof Error && error.name === 'AuthWeakPasswordError') return error.message;
  if (error instanceof Error && error.name === 'AuthSessionMissingError') return SPENT;
  const codes = ['otp_expired', 'validation_failed', 'user_not_found', 'user_banned'];
  return explainAuthFailure(error, [codes, SPENT]);
}

function loginFor(type: LinkType): string {
  const isAdmin = type === 'recovery' && isAdminReset(readEmailedLink(location));
  return isAdmin ? '/admin/login' : '/app/sign-in';
}

/** Where this account belongs. If the server cannot say, it is where the link was asked for. */
async function homeOfAccount(): Promise<string> {
  const { checkAccess } = await loadChunk(import('../../lib/session.ts'));
  const access = await checkAccess().catch(() => undefined);
  if (!access) return loginFor('recovery');
  return access.is === 'admin' ? '/admin/login' : '/app';
}

/** The page behind an emailed link: a password reset, or a new account's confirmation. */
function NewPassword({ link: type = 'recovery' }: { link?: LinkType }) {
  const queue = useAuthQueue();
  const [verifiedEmail, setVerifiedEmail] = useState<string>();
  const [next, setNext] = useState<string>();
  const form = useForm({
    schema,
    failure,
    async send({ password }) {
      const link = readEmailedLink(location);
      // Only now, so that a mail scanner which opens the page spends nothing.
      setVerifiedEmail(await spendLink(type, link, queue.run));
      await setPassword(password, link, queue.run);
      if (type === 'signup') location.replace('/app');
      setNext(type === 'signup' ? '/app' : await homeOfAccount());
      dispatchEvent(new Event('signinchange'));
    },
  });
  const email = verifiedEmail ?? (form.data && readEmailedLink(location).email);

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
      {/* A password manager files the password under this, and offers it to the installed app. */}
      <div hidden={form.data && !email}>
        <TextField
          name="username"
          label="Email"
          type="email"
          autoComplete="username"
          readOnly
          value={email ?? ''}
        />
      </div>
      <TextField
        name="password"
        label="New password"
        hint={`At least ${MIN_LENGTH} characters. Let your browser save it for next time.`}
        type="password"
        autoComplete="new-password"
        error={form.errors.password}
      />
      {queue.notice}
      <FormActions form={form} label="Set Password" busyLabel="Saving…">
        <a className="text-button" href={form.data && loginFor(type)}>
          Back to login
        </a>
      </FormActions>
    </form>
  );
}

export const NewPasswordForm = withErrorBoundary(NewPassword);
