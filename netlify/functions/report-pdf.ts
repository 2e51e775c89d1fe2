import type { Config } from '@netlify/functions';
import {
  decodePrintPayload,
  parsePrintPayload,
  toPrintPayload,
} from '../../src/domain/assessment/print-payload.ts';
import { NO_REPORT } from '../../src/domain/assessment/report.ts';
import { knownTimeZone } from '../../src/domain/dates.ts';
import { requestedReport } from '../lib/assessments.ts';
import { endpoint } from '../lib/endpoint.ts';
import { takePdfAllowance } from '../lib/limits.ts';
import { explainPdfRefusal } from '../lib/pdf/explain-refusal.ts';
import { reportPdfResponse } from '../lib/pdf/report-pdf.tsx';
import { Refusal } from '../lib/refusal.ts';
import { readJson } from '../lib/request-body.ts';

export default endpoint(
  {
    async GET(request, context) {
      const report = await requestedReport(request);
      await takePdfAllowance(request, context.ip);
      const readersZone = knownTimeZone(new URL(request.url).searchParams.get('timeZone'));
      return reportPdfResponse(
        toPrintPayload({ ...report, timeZone: report.timeZone ?? readersZone }),
      );
    },

    async POST(request, context) {
      const body = await readJson(request);
      const payload =
        typeof body.payload === 'string'
          ? decodePrintPayload(body.payload)
          : parsePrintPayload(body);
      if (!payload) throw new Refusal(400, NO_REPORT);
      await takePdfAllowance(request, context.ip);
      return reportPdfResponse(payload);
    },
  },
  explainPdfRefusal,
);

export const config: Config = { path: ['/api/reportPdf', '/api/reportpdf'] };
