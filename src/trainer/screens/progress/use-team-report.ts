import { queryOptions, useQuery } from '@tanstack/react-query';
import type { Restaurant, Workspace } from '../../../domain/team/workspace.ts';
import { fetchTeamReport } from '../../api/team-report.ts';
import { useRestaurant } from '../../sync/restaurant.ts';

export function teamReportQuery({ stamp }: Workspace, restaurant: Restaurant) {
  return queryOptions({
    queryKey: ['team report', restaurant, stamp],
    queryFn: () => fetchTeamReport(restaurant.id),
  });
}

export function useTeamReport() {
  const { workspace, restaurant } = useRestaurant();
  return useQuery(teamReportQuery(workspace, restaurant));
}
