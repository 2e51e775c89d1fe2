import { useQuery } from '@tanstack/react-query';
import { fetchTeamReminders } from '../../api/reminders.ts';
import { useRestaurant } from '../../sync/restaurant.ts';

/** Whether someone can be nudged moves with the clock, and with what other managers do. */
const REFRESH_MS = 60_000;

export function useTeamReminders(isNeeded = true) {
  const { id } = useRestaurant().restaurant;
  return useQuery({
    queryKey: ['team reminders', id],
    queryFn: () => fetchTeamReminders(id),
    refetchInterval: REFRESH_MS,
    enabled: isNeeded,
  });
}
