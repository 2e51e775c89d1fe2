import type { Config } from '@netlify/functions';
import * as z from 'zod/mini';
import { restaurantDay } from '../../src/domain/days.ts';
import { isRecord } from '../../src/domain/is-record.ts';
import { fullName, isManager } from '../../src/domain/team/member.ts';
import { unpack } from '../../src/domain/training/stored-state.ts';
import { teamReporter } from '../../src/domain/training/team-report.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { trainingAt } from '../../src/domain/training/training.ts';
import { workspaceSchema } from '../../src/domain/team/workspace.ts';
import { callerOf } from '../lib/caller.ts';
import { endpoint } from '../lib/endpoint.ts';
import { Refusal } from '../lib/refusal.ts';
import { recentMisses, staffWithStates } from '../lib/study/states.ts';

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

    const today = restaurantDay(restaurant.timeZone, Date.now());
    const team = teamReporter(trainingAt(workspace, restaurant, today));
    async function addStaff(id: string) {
      for await (const { member, state } of staffWithStates(client, id))
        team.add({ ...member, name: fullName(member), study: unpack(state) });
    }
    const [misses] = await Promise.all([
      recentMisses(client, restaurant.id),
      addStaff(restaurant.id),
    ]);
    const report = team.report(misses);
    // The route was released with `standing` as the name of a person's status.
    const people = report.people.map((person) => ({ ...person, standing: person.status }));
    return Response.json({ ...report, people });
  },
});

export const config: Config = { path: ['/api/teamProgress', '/api/teamprogress'] };
