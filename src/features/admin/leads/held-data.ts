import * as z from 'zod/mini';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';

// Loose, because the export is this same object and must lose nothing.
const heldDataSchema = z.looseObject({
  email: z.string(),
  lead: z.nullable(z.looseObject({ id: z.string(), notes: z.array(z.unknown()) })),
  companies: z.array(z.unknown()),
  assessments: z.array(z.unknown()),
  signUps: z.array(z.looseObject({ coupon_confirmed_at: z.nullable(z.string()) })),
  mail: z.array(z.unknown()),
  webhooks: z.array(z.unknown()),
  accounts: z.array(z.looseObject({ admin: z.boolean(), only_director: z.boolean() })),
  unsubscribed: z.boolean(),
  hadCoupon: z.boolean(),
});

export type HeldData = z.infer<typeof heldDataSchema>;

export async function heldOn(address: string): Promise<HeldData> {
  return z.parse(heldDataSchema, await resultOf(supabase.rpc('admin_export_person', { address })));
}

/** Resolves with what is left. */
export async function erasePerson(address: string): Promise<HeldData> {
  await resultOf(supabase.rpc('admin_erase_person', { address }));
  return heldOn(address);
}
