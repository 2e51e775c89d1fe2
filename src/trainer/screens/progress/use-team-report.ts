import { queryOptions, useQuery } from '@tanstack/react-query';
import type { Restaurant, Workspace } from '../../../domain/team/workspace.ts';
import { fetchSignOffs } from '../../api/sign-offs.ts';
import { fetchTeamReport } from '../../api/team-report.ts';
import { useRestaurant } from '../../sync/restaurant.ts';

/** While the page is in view. Each is a function call, which works out the whole team. */
const REFRESH_MS = 20_000;

export function teamReportQuery({ stamp }: Workspace, restaurant: Restaurant) {
  return queryOptions({
    queryKey: ['team report', restaurant, stamp],
    queryFn: () => fetchTeamReport(restaurant.id),
    refetchInterval: REFRESH_MS,
  });
}

export function useTeamReport() {
  const { workspace, restaurant } = useRestaurant();
  return useQuery(teamReportQuery(workspace, restaurant));
}

export function useSignOffs() {
  const { id } = useRestaurant().restaurant;
  return useQuery({
    queryKey: ['sign-offs', id],
    queryFn: () => fetchSignOffs(id),
    refetchInterval: REFRESH_MS,
  });
}
