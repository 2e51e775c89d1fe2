import * as z from 'zod/mini';
import { LEAD_STATUSES } from '../../../../domain/leads/status.ts';
import { resultOf } from '../../../../lib/query-result.ts';
import { supabase } from '../../../../lib/supabase.ts';

export const originSchema = z.nullable(
  z.object({ source: z.string(), campaign: z.string(), page: z.string() }),
);

const dated = { id: z.string(), created_at: z.string() };

const leadSchema = z.object({
  ...dated,
  email: z.string(),
  name: z.string(),
  restaurant: z.string(),
  location: z.nullable(z.string()),
  status: z.enum(LEAD_STATUSES),
  origin: originSchema,
  unsubscribed: z.boolean(),
  assessment_count: z.number(),
  sign_up: z.nullable(
    z.object({
      fullname: z.string(),
      role: z.string(),
      restaurant: z.string(),
      city: z.string(),
      state: z.string(),
      zip: z.string(),
      origin: originSchema,
      created_at: z.string(),
    }),
  ),
  mail_count: z.number(),
  mail: z.array(
    z.object({ ...dated, kind: z.string(), state: z.string(), last_error: z.nullable(z.string()) }),
  ),
  notes: z.array(z.object({ ...dated, body: z.string(), author: z.nullable(z.string()) })),
  companies: z.array(
    z.object({
      ...dated,
      name: z.string(),
      items: z.number(),
      staff: z.number(),
      last_active_at: z.nullable(z.string()),
    }),
  ),
});

export type Lead = z.infer<typeof leadSchema>;

/** Null when there is no such lead. */
export async function fetchLead(id: string): Promise<Lead | null> {
  if (!z.safeParse(z.guid(), id).success) return null;
  return z.parse(
    z.nullable(leadSchema),
    await resultOf(supabase.rpc('admin_lead', { lead_id: id })),
  );
}
