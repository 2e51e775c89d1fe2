import { queryOptions, useQuery } from '@tanstack/react-query';
import type { TeamReport } from '../../../domain/training/team-report.ts';
import { callApi } from '../../../lib/http.ts';
import { accessToken } from '../../../lib/session.ts';
import type { Restaurant, Workspace } from '../../../domain/team/workspace.ts';
import { useRestaurant } from '../../sync/restaurant.ts';

export function teamReportQuery({ stamp }: Workspace, restaurant: Restaurant) {
  return queryOptions({
    queryKey: ['team report', restaurant, stamp],
    async queryFn() {
      const headers = { Authorization: `Bearer ${await accessToken()}` };
      const response = await callApi(
        `teamProgress?restaurant=${restaurant.id}`,
        undefined,
        headers,
      );
      return (await response.json()) as TeamReport;
    },
  });
}

export function useTeamReport() {
  const { workspace, restaurant } = useRestaurant();
  return useQuery(teamReportQuery(workspace, restaurant));
}
