import type { Config } from '@netlify/functions';
import {
  decodePrintPayload,
  parsePrintPayload,
  toPrintPayload,
} from '../../src/domain/assessment/print-payload.ts';
import { NO_REPORT } from '../../src/domain/assessment/report.ts';
import { knownTimeZone } from '../../src/domain/dates.ts';
import { isFromAdmin } from '../lib/admin-only.ts';
import { requestedReport } from '../lib/assessments.ts';
import { endpoint } from '../lib/endpoint.ts';
import { countBranch, countStoredPdf, originOf, sentPrivacyControl } from '../lib/funnel.ts';
import { takePdfAllowance } from '../lib/limits.ts';
import { explainPdfRefusal } from '../lib/pdf/explain-refusal.ts';
import { reportPdfResponse } from '../lib/pdf/report-pdf.tsx';
import { Refusal } from '../lib/refusal.ts';
import { readJson } from '../lib/request-body.ts';

export default endpoint(
  {
    async GET(request, context) {
      const report = await requestedReport(request);
      const isVisitor = !(await isFromAdmin(request));
      if (isVisitor) await takePdfAllowance(context.ip);
      const query = new URL(request.url).searchParams;
      const readersZone = knownTimeZone(query.get('timeZone'));
      const pdf = await reportPdfResponse(
        toPrintPayload({ ...report, timeZone: report.timeZone ?? readersZone }),
      );
      const mayCount = isVisitor && !query.has('uncounted') && !sentPrivacyControl(request);
      if (mayCount && request.method === 'GET')
        context.waitUntil(countStoredPdf(query.get('token') ?? '', context.ip));
      return pdf;
    },

    async POST(request, context) {
      const body = await readJson(request);
      const payload =
        typeof body.payload === 'string'
          ? decodePrintPayload(body.payload)
          : parsePrintPayload(body);
      if (!payload) throw new Refusal(400, NO_REPORT);
      const isVisitor = !(await isFromAdmin(request));
      if (isVisitor) await takePdfAllowance(context.ip);
      const pdf = await reportPdfResponse(payload);
      if (isVisitor && !payload.sample)
        context.waitUntil(countBranch('pdf', originOf(request, body), context.ip));
      return pdf;
    },
  },
  explainPdfRefusal,
);

export const config: Config = { path: ['/api/reportPdf', '/api/reportpdf'] };
