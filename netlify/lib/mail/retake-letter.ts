import * as z from 'zod/mini';
import { project } from '../../../src/domain/assessment/projection.ts';
import { questions } from '../../../src/domain/assessment/questionnaire.ts';
import { scoresSchema } from '../../../src/domain/assessment/report.ts';
import { site } from '../../../src/site.ts';
import { linksFor, retakeLink } from '../report-links.ts';
import type { Letter } from './letter.ts';
import { marketingParts } from './marketing-parts.ts';

const payloadSchema = z.object({
  token: z.string(),
  scores: scoresSchema,
  unsubscribeToken: z.string(),
});

/** Nobody has verified the address, so the mail holds nothing that the visitor typed. */
export function retakeLetter(payload: unknown): Letter {
  const { token, scores, unsubscribeToken } = z.parse(payloadSchema, payload);
  const overall = scores.overall.toFixed(1);
  const projected = project(scores, 'typical').overall.toFixed(1);
  const { headers, footer } = marketingParts({
    reason:
      `You are getting this because this address asked for ${site.name} tips and news in the ` +
      'assessment. We send this reminder once.',
    postalAddress: site.company.postalAddress.trim(),
    unsubscribeToken,
  });

  return {
    subject: `A month ago you scored ${overall}. Where is your team now?`,
    heading: 'See what a month has changed',
    headers,
    blocks: [
      { type: 'figure', value: overall, caption: 'out of 100, about a month ago' },
      {
        type: 'paragraph',
        text:
          `Your report estimated ${projected} with training. Answer the same ${questions.length} ` +
          'questions as things stand today, and your new report shows then and now beside that ' +
          'projection, category by category.',
      },
      { type: 'button', label: 'Retake the assessment', url: retakeLink(token) },
      { type: 'link', label: 'Open your earlier report', url: linksFor(token).reportUrl },
      ...footer,
    ],
  };
}
