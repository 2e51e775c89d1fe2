import { Webhook } from 'standardwebhooks';
import * as z from 'zod/mini';
import { formatSchema } from '../../../src/domain/webhooks/endpoint.ts';
import { storedEventSchema, withLinks } from '../../../src/domain/webhooks/events.ts';
import { slackMessage } from '../../../src/domain/webhooks/slack-message.ts';
import { linksFor } from '../report-links.ts';
import { settings } from '../settings.ts';

export const attemptSchema = z.object({
  url: z.string(),
  format: formatSchema,
  secrets: z.array(z.string()),
  event: storedEventSchema,
});

export type Attempt = z.infer<typeof attemptSchema>;

/** The body follows from the stored event, so only the timestamp and the signature differ on a repeat. */
export function signedRequest(id: string, { format, secrets, event: stored }: Attempt) {
  const event = withLinks(stored, linksFor);
  // The login page leads a signed-in admin on, so no other service need learn ADMIN_PATH.
  const adminUrl = `${settings().SITE_URL}/admin/login`;
  const body = JSON.stringify(format === 'slack' ? slackMessage(event, adminUrl) : event);
  const now = new Date();
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'MenuFluent-Webhooks',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': secrets.map((secret) => new Webhook(secret).sign(id, now, body)).join(' '),
  };
  return { headers, body };
}
