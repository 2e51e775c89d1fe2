import { beforeAll, beforeEach, expect } from 'vitest';
import saveEndpoint from '../../netlify/functions/admin-webhook.ts';
import sendWebhook from '../../netlify/functions/admin-webhook-send.ts';
import { call } from './company.ts';
import { endpointAt, secretOf, startReceiver } from './webhooks.ts';

/** An admin who does what the Webhooks tab does. Each test starts with no endpoint. */
export function useWebhookAdmin(backend) {
  const post = (handler, body) => backend.call(handler, { body, headers: admin.headers });
  const admin = {
    save: (endpoint) => post(saveEndpoint, endpoint),
    send: async (action, id) => (await post(sendWebhook, { action, id })).json(),
    endpoints: () => call(admin, 'admin_webhook_endpoints'),
    log: (filters) =>
      call(admin, 'admin_webhook_log', {
        by_endpoint: '',
        by_status: '',
        page_size: 50,
        ...filters,
      }),

    /** A new endpoint, with a receiver of its own. */
    async connect(overrides) {
      const receiver = await startReceiver();
      const endpoint = endpointAt(receiver.url, overrides);
      expect((await admin.save(endpoint)).status).toBe(200);
      const { id } = endpoint;
      return Object.assign(receiver, { id, endpoint, secret: await secretOf(admin.client, id) });
    },
  };

  beforeAll(async () => {
    admin.client = await backend.adminClient();
    admin.headers = await backend.headersOf(admin.client);
  });
  beforeEach(() => backend.sql('delete from webhook_endpoints'));
  return admin;
}
