import * as z from 'zod/mini';
import { toEpochMs } from '../../src/domain/timestamp.ts';
import type { FunctionContext } from './endpoint.ts';
import { tooManyRequests } from './limits.ts';
import { mail } from './mail/channel.ts';
import { deliverQueued } from './outbox/deliver.ts';

/** When a mail that waits for its address's daily limit will go. A form's answer omits it otherwise. */
export const heldUntilSchema = z.pipe(
  z.nullish(z.string()),
  z.transform((time) => (time ? toEpochMs(time) : undefined)),
);

const outcomeSchema = z.union([
  z.object({ retry_after: z.number() }),
  z.object({
    receipt: z.string(),
    mail_id: z.nullable(z.string()),
    mail_held_until: heldUntilSchema,
  }),
]);

/** Answers a stored form with its receipt, which is no row's id and does not betray a repeat. */
export function acknowledge(stored: unknown, context: FunctionContext): Response {
  const outcome = z.parse(outcomeSchema, stored);
  if ('retry_after' in outcome) throw tooManyRequests(outcome.retry_after);
  context.waitUntil(deliverQueued(mail, outcome.mail_id));
  return Response.json({ id: outcome.receipt, mailHeldUntil: outcome.mail_held_until });
}
