import type { Config } from '@netlify/functions';
import { requestedReport } from '../lib/assessments.ts';
import { endpoint } from '../lib/endpoint.ts';

export default endpoint({
  async GET(request) {
    return Response.json(await requestedReport(request));
  },
});

export const config: Config = { path: '/api/report' };
