import * as z from 'zod/mini';
import { NO_ADVICE, splitAdvice } from '../../../src/domain/assessment/advice.ts';
import { verdict } from '../../../src/domain/assessment/outlook.ts';
import { scoresSchema } from '../../../src/domain/assessment/report.ts';
import { compare, retakeVerdict } from '../../../src/domain/assessment/retake.ts';
import { site } from '../../../src/site.ts';
import { linksFor } from '../report-links.ts';
import { settings } from '../settings.ts';
import type { Letter } from './letter.ts';

const payloadSchema = z.object({
  token: z.string(),
  scores: scoresSchema,
  insights: z.array(z.string()),
  /** Only a retake has them. */
  earlierScores: z.nullish(scoresSchema),
});

/** Nobody has verified the address, so the mail holds nothing that the visitor typed. */
export function reportLetter(payload: unknown): Letter {
  const { token, scores, insights, earlierScores } = z.parse(payloadSchema, payload);
  const { reportUrl, pdfUrl } = linksFor(token);
  const overall = scores.overall.toFixed(1);
  const comparison: Letter['blocks'] = earlierScores
    ? [{ type: 'paragraph', text: retakeVerdict(compare(earlierScores, scores).overall) }]
    : [];

  return {
    subject: `Your ${site.name} report: ${overall} out of 100`,
    heading: 'Your restaurant assessment',
    blocks: [
      { type: 'figure', value: overall, caption: 'out of 100' },
      ...comparison,
      { type: 'paragraph', text: verdict(scores) },
      insights.length > 0
        ? { type: 'steps', heading: 'What to do next', items: insights.map(splitAdvice) }
        : { type: 'paragraph', text: NO_ADVICE },
      { type: 'button', label: 'Open your report', url: reportUrl },
      { type: 'link', label: 'Download the best-case PDF', url: pdfUrl },
      {
        type: 'link',
        label: 'Start free with your menu',
        url: `${settings().SITE_URL}/app/sign-up`,
      },
      {
        type: 'note',
        text:
          `You are getting this because this address was entered in the ${site.name} assessment. ` +
          'If that was not you, there is nothing you need to do. Anyone with these links can read ' +
          'the report, which does not show your email address.',
      },
    ],
  };
}
