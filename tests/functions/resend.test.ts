import { expect, onTestFinished, test, vi } from 'vitest';
import resend from '../../netlify/functions/admin-resend.ts';
import contact from '../../netlify/functions/contact.ts';
import { useBackend } from '../support/backend.ts';
import { contactMessage } from '../support/forms.ts';
import { NO_SUCH_USER } from '../support/smtp.ts';

const backend = useBackend();

test('stuck contact mail shows its reason and its text, and can be resent once', async () => {
  const admin = await backend.adminClient();
  const stuck = async () => (await admin.rpc('admin_stuck_mail', { page_size: 10 })).data;
  const message = contactMessage();
  backend.smtp.refuseWith = NO_SUCH_USER;
  await backend.call(contact, { body: message });

  const [mail] = await stuck();
  expect(mail).toMatchObject({
    status: 'error',
    last_error: expect.stringContaining('550'),
    contact_message: message,
  });
  const again = async () =>
    (
      await backend.call(resend, { body: { id: mail.id }, headers: await backend.headersOf(admin) })
    ).json();
  expect(await again()).toEqual({ sent: false, reason: expect.stringContaining('550') });

  backend.smtp.refuseWith = undefined;
  await Promise.all([again(), again()]);
  expect(await again()).toEqual({ sent: true, reason: null });
  expect(backend.smtp.mailTo('team@menufluent.test')).toHaveLength(1);
  expect(await stuck()).toEqual([]);
});

test('a sweep that runs during a resend cannot take the mail from it', async () => {
  const admin = await backend.adminClient();
  const headers = await backend.headersOf(admin);
  backend.smtp.refuseWith = NO_SUCH_USER;
  await backend.call(contact, { body: contactMessage() });
  backend.smtp.refuseWith = undefined;
  const [{ id }] = (await admin.rpc('admin_stuck_mail', { page_size: 10 })).data;
  const sentBefore = backend.smtp.received.length;

  // The sweep's first step follows each of the function's database calls.
  const realFetch = fetch;
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (...request) => {
    const response = await realFetch(...request);
    await backend.sql('select claim_mail(5)');
    return response;
  });
  onTestFinished(() => spy.mockRestore());
  const response = await backend.call(resend, { body: { id }, headers });

  expect(spy).toHaveBeenCalled();
  expect(await response.json()).toEqual({ sent: true, reason: null });
  expect(backend.smtp.received).toHaveLength(sentBefore + 1);
});
