import * as z from 'zod/mini';
import { fieldGroup, requiredLine } from '../domain/form-fields.ts';
import { TextField } from './field.tsx';
import type { Form } from './use-form.ts';

export const credentialsSchema = fieldGroup({
  email: requiredLine('Email is required', 254),
  password: z.string().check(z.minLength(1, 'Password is required')),
});

export function CredentialFields({ form }: { form: Form }) {
  return (
    <>
      <TextField
        name="email"
        label="Email"
        type="email"
        autoComplete="username"
        error={form.errors.email}
      />
      <TextField
        name="password"
        label="Password"
        type="password"
        autoComplete="current-password"
        error={form.errors.password}
      />
    </>
  );
}
