import type { Config } from '@netlify/functions';
import { submissionSchema } from '../../src/domain/assessment/submission.ts';
import { announceLead } from '../lib/announce-lead.ts';
import { storeAssessment } from '../lib/assessments.ts';
import { endpoint } from '../lib/endpoint.ts';
import { countCompletion, originOf } from '../lib/funnel.ts';
import { mail } from '../lib/mail/channel.ts';
import { deliverQueued } from '../lib/outbox/deliver.ts';
import { checkForm, readJson } from '../lib/request-body.ts';

export default endpoint({
  async POST(request, context) {
    const body = await readJson(request);
    const submission = checkForm(body, submissionSchema);
    const origin = originOf(request, body);
    const { receipt, mailId, isNew } = await storeAssessment(submission, context.ip, origin);
    context.waitUntil(deliverQueued(mail, mailId));
    if (isNew) {
      context.waitUntil(announceLead());
      context.waitUntil(countCompletion(origin, body, context.ip));
    }
    return Response.json(receipt);
  },
});

export const config: Config = { path: ['/api/submitAssessment', '/api/submitassessment'] };
