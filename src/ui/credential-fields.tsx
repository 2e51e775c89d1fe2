import * as z from 'zod/mini';
import { fieldGroup, requiredLine } from '../domain/form-fields.ts';
import { TextField } from './field.tsx';
import { useSharedWords } from './shared-words.ts';
import type { Form } from './use-form.ts';

export function useCredentialsSchema() {
  const words = useSharedWords();
  return fieldGroup({
    email: requiredLine(words.emailRequired, 254),
    password: z.string().check(z.minLength(1, words.passwordRequired)),
  });
}

export function CredentialFields({ form }: { form: Form }) {
  const words = useSharedWords();
  return (
    <>
      <TextField
        name="email"
        label={words.email}
        type="email"
        autoComplete="username"
        error={form.errors.email}
      />
      <TextField
        name="password"
        label={words.password}
        type="password"
        autoComplete="current-password"
        error={form.errors.password}
      />
    </>
  );
}
