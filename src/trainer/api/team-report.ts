import type { TeamReport } from '../../domain/training/team-report.ts';
import { getAsMember } from './client.ts';

export const fetchTeamReport = (restaurantId: string) =>
  getAsMember(`teamProgress?restaurant=${restaurantId}`) as Promise<TeamReport>;
