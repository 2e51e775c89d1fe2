import type { Config } from '@netlify/functions';
import * as z from 'zod/mini';
import { dayIn } from '../../src/domain/days.ts';
import { isRecord } from '../../src/domain/is-record.ts';
import { fullName, isManager } from '../../src/domain/team/member.ts';
import { teamReporter } from '../../src/domain/training/team-report.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { trainingAt } from '../../src/domain/training/training.ts';
import { workspaceSchema } from '../../src/domain/team/workspace.ts';
import { callerOf } from '../lib/caller.ts';
import { endpoint } from '../lib/endpoint.ts';
import { Refusal } from '../lib/refusal.ts';
import { staffWithLogs } from '../lib/trainees.ts';

export default endpoint({
  async GET(request) {
    const { client } = await callerOf(request);
    const answer = await resultOf(client.rpc('workspace'));
    const workspace =
      isRecord(answer) && answer.standing === 'member'
        ? z.parse(workspaceSchema, answer)
        : undefined;
    const wanted = new URL(request.url).searchParams.get('restaurant');
    const restaurant = workspace?.restaurants.find(({ id }) => id === wanted);
    if (!workspace || !restaurant || !isManager(workspace.member))
      throw new Refusal(403, 'No access');

    const today = dayIn(restaurant.timeZone, Date.now());
    const training = trainingAt(workspace, restaurant, today);
    const team = teamReporter(training.facts, today, restaurant.readyBy);
    for await (const { member, log } of staffWithLogs(client, restaurant.id))
      team.add({
        id: member.id,
        name: fullName(member),
        email: member.email,
        startedOn: training.startOf(member.joinedAt, log),
        log,
      });
    return Response.json(team.report());
  },
});

export const config: Config = { path: ['/api/teamProgress', '/api/teamprogress'] };
