import { QueryClient, useQuery } from '@tanstack/react-query';
import { fetchTeam } from '../api/teammates.ts';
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
    queryFn: fetchTeam,
    refetchInterval: 15_000,
  });
}
