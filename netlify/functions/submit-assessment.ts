import type { Config } from '@netlify/functions';
import { submissionSchema } from '../../src/domain/assessment/submission.ts';
import { announceLead } from '../lib/announce-lead.ts';
import { storeAssessment } from '../lib/assessments.ts';
import { endpoint } from '../lib/endpoint.ts';
import { mail } from '../lib/mail/channel.ts';
import { deliverQueued } from '../lib/outbox/deliver.ts';
import { readForm } from '../lib/request-body.ts';

export default endpoint({
  async POST(request, context) {
    const submission = await readForm(request, submissionSchema);
    const { receipt, mailId, isNew } = await storeAssessment(submission, context.ip);
    context.waitUntil(deliverQueued(mail, mailId));
    if (isNew) context.waitUntil(announceLead());
    return Response.json(receipt);
  },
});

export const config: Config = { path: ['/api/submitAssessment', '/api/submitassessment'] };
