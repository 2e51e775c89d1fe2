import * as z from 'zod/mini';
import type { FunctionContext } from './endpoint.ts';
import { tooManyRequests } from './limits.ts';
import { sendQueued } from './mail/outbox.ts';

const outcomeSchema = z.union([
  z.object({ retry_after: z.number() }),
  z.object({ receipt: z.string(), mail_id: z.nullable(z.string()) }),
]);

/** Answers a stored form with its receipt, which is no row's id and does not betray a repeat. */
export function acknowledge(stored: unknown, context: FunctionContext): Response {
  const outcome = z.parse(outcomeSchema, stored);
  if ('retry_after' in outcome) throw tooManyRequests(outcome.retry_after);
  context.waitUntil(sendQueued(outcome.mail_id));
  return Response.json({ id: outcome.receipt });
}
