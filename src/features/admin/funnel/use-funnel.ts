import { keepPreviousData, useQuery } from '@tanstack/react-query';
import * as z from 'zod/mini';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';

const counts = z.record(z.string(), z.number());

const funnelSchema = z.object({
  total: counts,
  days: z.array(z.object({ day: z.string(), counts })),
  labels: z.array(z.object({ source: z.string(), campaign: z.string(), counts })),
  sourceTotals: z.array(z.object({ source: z.string(), counts, labelCount: z.number() })),
  labelCount: z.number(),
  sources: z.array(z.string()),
  campaigns: z.array(z.string()),
});

export type Funnel = z.infer<typeof funnelSchema>;

/** An empty source or campaign means all of them. */
export function useFunnel(days: number, source: string, campaign: string) {
  const filters = { days, of_source: source || undefined, of_campaign: campaign || undefined };
  return useQuery({
    queryKey: ['funnel', filters],
    queryFn: async () =>
      z.parse(funnelSchema, await resultOf(supabase.rpc('admin_funnel', filters))),
    placeholderData: keepPreviousData,
  });
}
