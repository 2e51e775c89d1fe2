import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { authMailSubjects } from '../../scripts/doctor/auth-mail.ts';
import { useBackend } from '../support/backend.ts';
import { visitorClient } from '../support/supabase.ts';

const backend = useBackend();

async function signUp(data) {
  const email = `user-${randomUUID()}@example.test`;
  const { auth } = visitorClient(backend.local);
  const { error } = await auth.signUp({ email, password: 'a long password', options: { data } });
  expect(error).toBeNull();
  return { email, auth, mail: backend.smtp.mailTo(email)[0] };
}

const linksIn = ({ html }) => [...html.matchAll(/href="(.+?)"/g)].map(([, href]) => new URL(href));

test('people who sign up together each get the mail in their own language, or else English', async () => {
  const metadata = [{ language: 'es' }, { language: 'en' }, { language: 'fr' }, undefined];
  const mails = (await Promise.all(metadata.map(signUp))).map(({ mail }) => mail);

  expect(mails.map(({ subject }) => subject)).toEqual([
    'Confirma tu cuenta de MenuFluent',
    ...Array(3).fill('Confirm your MenuFluent account'),
  ]);
  expect(mails.flatMap(linksIn).map(({ pathname }) => pathname)).toEqual([
    '/confirm-email/es',
    ...Array(3).fill('/confirm-email'),
  ]);
  expect(mails[0].html).toContain('Confirmar y elegir contraseña');
  expect(mails[1].html).toContain('Confirm and choose a password');
  for (const { html } of mails) expect(html).not.toContain('{{');
});

test('a reset follows a change of language, and its link works', async () => {
  const { email, auth, mail } = await signUp({ language: 'en' });
  const tokenIn = (one) => linksIn(one)[0].searchParams.get('token_hash');
  await auth.verifyOtp({ type: 'signup', token_hash: tokenIn(mail) });
  await auth.updateUser({ data: { language: 'es' } });

  const stranger = visitorClient(backend.local).auth;
  await stranger.resetPasswordForEmail(email);
  const reset = backend.smtp.mailTo(email)[1];
  expect(reset.subject).toBe('Elige tu contraseña de MenuFluent');
  expect(reset.html).not.toMatch(/{{|Set your password/);
  expect(linksIn(reset)[0].pathname).toBe('/reset-password/es');
  const { data } = await stranger.verifyOtp({ type: 'recovery', token_hash: tokenIn(reset) });
  expect(data.user.email).toBe(email);
});

test('each subject fits the 255 characters of Supabase’s dashboard', () => {
  for (const subject of Object.values(authMailSubjects())) expect(subject.length).toBeLessThan(256);
});
