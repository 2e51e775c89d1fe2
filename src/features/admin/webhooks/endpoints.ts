import { useQuery } from '@tanstack/react-query';
import * as z from 'zod/mini';
import { formatSchema } from '../../../domain/webhooks/endpoint.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';

const rowSchema = z.object({
  id: z.string(),
  name: z.string(),
  url: z.string(),
  format: formatSchema,
  events: z.array(z.string()),
  state: z.enum(['active', 'paused', 'gone']),
  failing_since: z.nullable(z.string()),
});

export type Endpoint = z.infer<typeof rowSchema>;

export const FORMAT_LABELS = { json: 'JSON', slack: 'Slack message' };

export function useEndpoints() {
  return useQuery({
    queryKey: ['webhook endpoints'],
    queryFn: async () =>
      z.parse(z.array(rowSchema), await resultOf(supabase.rpc('admin_webhook_endpoints'))),
    refetchInterval: 60_000,
  });
}

/** A long log goes in batches, and the endpoint with the last of them. */
export async function deleteEndpoint(endpoint_id: string): Promise<void> {
  let hasMore = true;
  while (hasMore) hasMore = await resultOf(supabase.rpc('admin_delete_webhook', { endpoint_id }));
}
