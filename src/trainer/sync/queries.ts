import { QueryClient, useQuery } from '@tanstack/react-query';
import * as z from 'zod/mini';
import { resultOf } from '../../lib/query-result.ts';
import { supabase } from '../../lib/supabase.ts';
import { teamSchema } from '../../domain/team/workspace.ts';
import { refresh } from './membership.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    // Offline, a request should fail and say so, not wait in silence.
    queries: { retry: false, networkMode: 'always', gcTime: 0 },
    mutations: { networkMode: 'always' },
  },
});

/** Makes a change, then brings the screen up to date. A refusal often means that it was behind. */
export async function change(request: Promise<unknown>): Promise<void> {
  try {
    await request;
  } finally {
    await Promise.all([refresh(), queryClient.invalidateQueries()]);
  }
}

export function useTeam() {
  return useQuery({
    queryKey: ['team'],
    queryFn: async () => z.parse(teamSchema, await resultOf(supabase.rpc('team'))),
    refetchInterval: 15_000,
  });
}
