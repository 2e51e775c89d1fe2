import { expect, test } from 'vitest';
import { runAdminScript } from '../support/admin.ts';
import { uniqueEmail } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { clientFor, visitorClient } from '../support/supabase.ts';

const backend = useBackend();
const admin = (...args) => runAdminScript(backend.local, ...args);
const isAdmin = async (client) => (await client.rpc('is_admin')).data === true;

async function followResetLink(email) {
  const [, token_hash] = backend.smtp
    .mailTo(email)
    .at(-1)
    .html.match(/reset-password\?token_hash=(\w+)/);
  const client = visitorClient(backend.local);
  expect((await client.auth.verifyOtp({ type: 'recovery', token_hash })).error).toBeNull();
  return client;
}

test('an admin is added with one mail, is listed, and loses access at once on removal', async () => {
  const email = uniqueEmail();
  await admin('add', email.toUpperCase());
  expect(backend.smtp.mailTo(email)).toHaveLength(1);
  const client = await followResetLink(email);
  expect(await isAdmin(client)).toBe(true);
  expect(await admin('list')).toContain(email);

  await admin('remove', email);
  expect((await client.rpc('admin_count_stuck_mail')).error.message).toBe('No access');
  await expect(admin('remove', email)).rejects.toThrow('is not an admin');
});

test('whoever registered the address earlier gains nothing', async () => {
  const { client: squatter, ...credentials } = await backend.newAccount();
  const { session } = (await squatter.auth.getSession()).data;
  await admin('add', credentials.email);

  expect(await isAdmin(squatter)).toBe(false);
  expect(
    (await squatter.auth.updateUser({ password: 'mine all over again' })).error,
  ).not.toBeNull();
  expect((await visitorClient(backend.local).auth.refreshSession(session)).error).not.toBeNull();
  expect(
    (await visitorClient(backend.local).auth.signInWithPassword(credentials)).error,
  ).not.toBeNull();
  expect(await isAdmin(await followResetLink(credentials.email))).toBe(true);
});

test('only the secret key can create an account outright', async () => {
  const client = clientFor(backend.local, backend.local.publishableKey);
  const { error } = await client.auth.admin.createUser({
    email: uniqueEmail(),
    password: 'a long enough password',
  });
  expect(error.status).toBe(403);
});
