import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { onTestFinished } from 'vitest';
import { EVENT_TYPES } from '../../src/domain/webhooks/events.ts';

export const answerWith = (status, headers) => (response) =>
  response.writeHead(status, headers).end('What the receiver said');

export const neverAnswer = () => undefined;

/** A server on loopback that ends with the test. Set `answer` to change how it behaves. */
export async function startReceiver() {
  const receiver = { requests: [], connections: 0, answer: answerWith(200) };
  const server = createServer(async (request, response) => {
    const received = { path: request.url, headers: request.headers, body: await text(request) };
    response.on('finish', () => (received.status = response.statusCode));
    receiver.requests.push(received);
    receiver.answer(response);
  });
  server.on('connection', () => receiver.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  return Object.assign(receiver, { port, url: `http://127.0.0.1:${port}/hooks/${randomUUID()}` });
}

/** A valid body for /api/admin/webhook. */
export const endpointAt = (url, overrides) => ({
  id: randomUUID(),
  name: 'Test CRM',
  url,
  format: 'json',
  events: EVENT_TYPES,
  ...overrides,
});

export async function secretOf(adminClient, endpoint_id) {
  const query = adminClient.rpc('admin_webhook_secret', { endpoint_id });
  return (await query.single().throwOnError()).data.secret;
}

/** A request's payload, if the reference library accepts its signature. */
export const verified = (secret, { body, headers }) => new Webhook(secret).verify(body, headers);

export const idOf = ({ headers }) => headers['webhook-id'];
