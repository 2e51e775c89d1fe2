import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { visitorClient } from '../support/supabase.ts';

const backend = useBackend();

const newCredentials = () => ({
  email: `user-${randomUUID()}@example.test`,
  password: 'a long enough password',
});

/** Answers the address that the link in the mail confirmed. */
async function signUpAndConfirm(credentials) {
  const { auth } = visitorClient(backend.local);
  const signedUp = await auth.signUp(credentials);
  if (signedUp.error) throw signedUp.error;
  const [, token_hash] = /token_hash=(\w+)/.exec(backend.smtp.mailTo(credentials.email)[0].html);
  const { data, error } = await auth.verifyOtp({ type: 'signup', token_hash });
  if (error) throw error;
  return data.user.email;
}

test('a whole team can sign up at once, among other people’s refused requests', async () => {
  const team = Array.from({ length: 12 }, newCredentials);
  const visitor = visitorClient(backend.local);
  let isSigningUp = true;
  async function keepBeingRefused() {
    while (isSigningUp) expect((await visitor.rpc('workspace')).error.code).toBe('42501');
  }

  const [confirmed] = await Promise.all([
    Promise.all(team.map(signUpAndConfirm)).finally(() => (isSigningUp = false)),
    ...Array.from({ length: 6 }, keepBeingRefused),
  ]);
  expect(confirmed).toEqual(team.map(({ email }) => email));
});

test('a sign-up whose mail cannot be sent fails, and can be made again', async () => {
  const credentials = newCredentials();
  backend.smtp.refuseWith = 451;
  await expect(signUpAndConfirm(credentials)).rejects.toMatchObject({ status: 500 });
  backend.smtp.refuseWith = undefined;
  expect(await signUpAndConfirm(credentials)).toBe(credentials.email);
});
