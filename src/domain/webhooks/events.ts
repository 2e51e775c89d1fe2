import * as z from 'zod/mini';
import { scoresSchema } from '../assessment/report.ts';
import { toEpochMs } from '../timestamp.ts';

/** What an endpoint can choose to hear of. */
export const EVENT_TYPES = ['assessment.completed', 'signup.created', 'company.created'] as const;

export const TEST_EVENT = 'endpoint.test';

export const EVENT_LABELS: Record<string, string> = {
  'assessment.completed': 'Assessment completed',
  'signup.created': 'Early Adopter sign-up',
  'company.created': 'New company',
  [TEST_EVENT]: 'Test',
} satisfies Record<WebhookEvent['type'], string>;

const text = z.string();
const lead = { id: text, leadId: z.nullable(text) };
const contact = { name: text, email: text };
const origin = z.nullable(z.object({ source: text, campaign: text, page: text }));

function event<Type extends string, Data extends z.core.$ZodLooseShape>(type: Type, data: Data) {
  const timestamp = z.pipe(
    text,
    z.transform((time) => new Date(toEpochMs(time)).toISOString()),
  );
  return z.object({ type: z.literal(type), timestamp, data: z.object(data) });
}

/** An event as the database stored it. Parsing puts its fields in the same order every time. */
export const storedEventSchema = z.discriminatedUnion('type', [
  event('assessment.completed', {
    ...lead,
    contact: z.object(contact),
    restaurant: z.object({ name: text, location: text }),
    marketingOptIn: z.boolean(),
    scores: scoresSchema,
    retakeOf: z.nullable(text),
    origin,
    reportToken: text,
  }),
  event('signup.created', {
    ...lead,
    contact: z.object({ ...contact, role: text }),
    restaurant: z.object({ name: text, city: text, state: text, zip: text }),
    unsubscribed: z.boolean(),
    origin,
  }),
  event('company.created', {
    ...lead,
    contact: z.object(contact),
    company: z.object({ name: text }),
    origin,
  }),
  event(TEST_EVENT, { endpoint: text }),
]);

type StoredEvent = z.infer<typeof storedEventSchema>;

type LinksFor = (token: string) => { reportUrl: string; pdfUrl: string };

/** What a receiver gets, in the shape that Standard Webhooks recommends. Described in docs/webhooks.md. */
export function withLinks(stored: StoredEvent, linksFor: LinksFor) {
  if (stored.type !== 'assessment.completed') return stored;
  const { reportToken, ...data } = stored.data;
  return { ...stored, data: { ...data, ...linksFor(reportToken) } };
}

export type WebhookEvent = ReturnType<typeof withLinks>;
