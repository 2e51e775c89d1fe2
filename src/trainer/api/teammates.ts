import * as z from 'zod/mini';
import type { Job } from '../../domain/team/job.ts';
import type { Role } from '../../domain/team/member.ts';
import { teamSchema, type Teammate } from '../../domain/team/workspace.ts';
import { rpc } from './client.ts';

export const fetchTeam = async (): Promise<Teammate[]> => z.parse(teamSchema, await rpc('team'));

export async function setMemberActive(memberId: string, isActive: boolean): Promise<void> {
  await rpc('set_member_active', { member: memberId, active: isActive });
}

export async function setMemberRole(
  memberId: string,
  role: Role,
  restaurantIds: string[],
): Promise<void> {
  await rpc('set_member_role', { member: memberId, role, restaurants: restaurantIds });
}

export async function setMemberJob(memberId: string, job: Job): Promise<void> {
  await rpc('set_member_job', { member: memberId, job });
}
