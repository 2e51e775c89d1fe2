import { QueryClient, useQuery } from '@tanstack/react-query';
import { hasAllergenNews } from '../../domain/menu/allergen-news.ts';
import { sendNoticesNow } from '../api/notices.ts';
import { fetchTeam } from '../api/teammates.ts';
import { membership, refresh } from './membership.ts';
import { asOwnChange } from './own-change.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    // Offline, a request should fail and say so, not wait in silence.
    queries: { retry: false, networkMode: 'always', gcTime: 0 },
    mutations: { networkMode: 'always' },
  },
});

function heldItems() {
  const held = membership.peek();
  return held.is === 'member' ? [...held.workspace.items, ...held.workspace.specials] : [];
}

/** Makes a change, then brings the screen up to date. A refusal often means that it was behind. */
export const change = (request: Promise<unknown>) =>
  asOwnChange(async () => {
    const before = heldItems();
    try {
      await request;
    } finally {
      await Promise.all([refresh(), queryClient.invalidateQueries()]);
      // The database has queued the announcement, which would otherwise wait for the sweep.
      if (hasAllergenNews(before, heldItems())) void sendNoticesNow();
    }
  });

export function useTeam() {
  return useQuery({
    queryKey: ['team'],
    queryFn: fetchTeam,
    refetchInterval: 15_000,
  });
}
