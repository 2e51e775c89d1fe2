import { useState } from 'react';
import * as z from 'zod/mini';
import { isAdminReset, readEmailedLink } from '../../domain/emailed-link.ts';
import { fieldGroup } from '../../domain/form-fields.ts';
import { refusalIn, troubleIn } from '../../lib/auth.ts';
import { loadChunk } from '../../lib/chunk-failure.ts';
import { ErrorSummary } from '../../ui/error-summary.tsx';
import { TextField } from '../../ui/field.tsx';
import { FormActions } from '../../ui/form-actions.tsx';
import { useSharedWords } from '../../ui/shared-words.ts';
import { useAuthQueue } from '../../ui/use-auth-queue.tsx';
import { useForm } from '../../ui/use-form.ts';
import type { PasswordWords } from './password-words.ts';
import { setPassword, spendLink, type LinkType } from './set-password.ts';

/** As in supabase/config.toml. */
const MIN_LENGTH = 10;
/** bcrypt reads no further. */
const MAX_BYTES = 72;

const schemaIn = (words: PasswordWords) =>
  fieldGroup({
    password: z.string().check(
      z.minLength(MIN_LENGTH, words.tooShort(MIN_LENGTH)),
      z.refine((text) => new TextEncoder().encode(text).length <= MAX_BYTES, words.tooLong),
    ),
  });

function explain(error: unknown, words: PasswordWords): string {
  if (error instanceof Error && error.name === 'AuthWeakPasswordError')
    return words.tooWeak(error.message);
  if (error instanceof Error && error.name === 'AuthSessionMissingError') return words.spent;
  const codes = ['otp_expired', 'validation_failed', 'user_not_found', 'user_banned'];
  return refusalIn(error, [[codes, words.spent]]) ?? words.troubles[troubleIn(error)];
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
export function NewPassword({ link: type, words }: { link: LinkType; words: PasswordWords }) {
  const shared = useSharedWords();
  const queue = useAuthQueue();
  const [verifiedEmail, setVerifiedEmail] = useState<string>();
  const [next, setNext] = useState<string>();
  const form = useForm({
    schema: schemaIn(words),
    failure: (error) => explain(error, words),
    async send({ password }) {
      const link = readEmailedLink(location);
      // Only now, so that a mail scanner which opens the page spends nothing.
      setVerifiedEmail(await spendLink(type, link, queue.run));
      await setPassword(password, type, link, queue.run);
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
          {words.done}
        </p>
        <a className="button" href={next} autoFocus>
          {words.next}
        </a>
      </div>
    );
  }

  return (
    <form {...form.props} className="stack form" aria-label={words.choose}>
      <ErrorSummary errors={form.errors} refusals={form.refusals} />
      {/* A password manager files the password under this, and offers it to the installed app. */}
      <div hidden={form.data && !email}>
        <TextField
          name="username"
          label={shared.email}
          type="email"
          autoComplete="username"
          readOnly
          value={email ?? ''}
        />
      </div>
      <TextField
        name="password"
        label={words.label}
        hint={words.hint(MIN_LENGTH)}
        type="password"
        autoComplete="new-password"
        error={form.errors.password}
      />
      {queue.notice}
      <FormActions form={form} label={words.set} busyLabel={words.saving}>
        <a className="text-button" href={form.data && loginFor(type)}>
          {words.back}
        </a>
      </FormActions>
    </form>
  );
}
