// Every address here is that of a server which the test started on loopback.
import { expect, test } from 'vitest';
import submit from '../../netlify/functions/submit-assessment.ts';
import { guardedPost } from '../../netlify/lib/outbox/guarded-post.ts';
import { explainError } from '../../netlify/lib/webhooks/failures.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { useWebhookAdmin } from '../support/webhook-admin.ts';
import { endpointAt, neverAnswer, startReceiver } from '../support/webhooks.ts';

const backend = useBackend();
const admin = useWebhookAdmin(backend);

const PRIVATE = /^Not sent: its address is on a private network/;

const post = (url, options) =>
  guardedPost(url, { headers: {}, body: '{}', allowPrivate: true, ...options }).then(
    ({ status }) => status,
    explainError,
  );

test.each(['localhost', '127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])(
  'by default nothing connects to %s',
  async (host) => {
    const receiver = await startReceiver();
    const endpoint = endpointAt(`https://${host}:${receiver.port}`);
    await admin.save(endpoint);
    expect((await admin.send('test', endpoint.id)).reason).toMatch(PRIVATE);
    await backend.call(submit, { body: submission() });
    expect((await admin.log())[0]).toMatchObject({
      type: 'assessment.completed',
      last_error: expect.stringMatching(PRIVATE),
    });
    expect(await post(`http://${host}:${receiver.port}`, { allowPrivate: false })).toMatch(PRIVATE);
    expect(receiver.connections).toBe(0);

    expect(await post(receiver.url)).toBe(200);
    expect(receiver.connections).toBe(1);
  },
);

test('by default an address must be https', async () => {
  const response = await admin.save(endpointAt((await startReceiver()).url));
  expect((await response.json()).fields.url).toContain('https://');
  expect(await admin.endpoints()).toEqual([]);
});

test('an endless answer is cut off at its headers', async () => {
  const receiver = await startReceiver();
  const hungUp = Promise.withResolvers();
  receiver.answer = (response) => response.on('close', hungUp.resolve).write('And so on');
  expect(await post(receiver.url, { timeoutMs: 600_000 })).toBe(200);
  await hungUp.promise;
});

test('silence and a trickle both run out of time', async () => {
  const receiver = await startReceiver();
  const trickle = (response) => {
    const timer = setInterval(() => response.writeProcessing(), 20);
    response.on('close', () => clearInterval(timer));
  };
  for (const answer of [neverAnswer, trickle]) {
    receiver.answer = answer;
    expect(await post(receiver.url, { timeoutMs: 300 })).toBe('It did not answer in time.');
  }
});

test.each([
  ['huge headers', `HTTP/1.1 200 OK\r\nx: ${'a'.repeat(100_000)}\r\n\r\n`, /not valid HTTP/],
  ['another protocol', '220 Ready\r\n', /not valid HTTP/],
  ['an upgrade', 'HTTP/1.1 101 OK\r\nconnection: upgrade\r\nupgrade: x\r\n\r\n', /not be reached/],
])('an answer with %s is a failure', async (_, bytes, reason) => {
  const receiver = await startReceiver();
  receiver.answer = ({ socket }) => socket.write(bytes);
  expect(await post(receiver.url)).toMatch(reason);
});
