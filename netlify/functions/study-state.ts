import type { Config } from '@netlify/functions';
import { RULES_VERSION } from '../../src/domain/training/study-state.ts';
import { callerOf } from '../lib/caller.ts';
import { endpoint } from '../lib/endpoint.ts';
import { Refusal } from '../lib/refusal.ts';
import { ownState } from '../lib/study/states.ts';

export default endpoint({
  async GET(request) {
    const { client } = await callerOf(request);
    // An installed app may run older rules for weeks. It carries on from the log.
    if (new URL(request.url).searchParams.get('rules') !== String(RULES_VERSION))
      throw new Refusal(409, `States are made by version ${RULES_VERSION} of the rules.`);
    const { member, state } = await ownState(client);
    return Response.json({ memberId: member.id, ...state });
  },
});

export const config: Config = { path: ['/api/studyState', '/api/studystate'] };
