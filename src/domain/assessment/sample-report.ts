import { sampleAnswers } from './questionnaire.ts';
import type { Report } from './report.ts';
import { resultsFor } from './results.ts';

export function sampleReport(now: number): Report {
  return {
    ...resultsFor(sampleAnswers),
    id: 'sample',
    sample: true,
    restaurant: { name: 'Sample Restaurant', contactName: '', location: '' },
    answers: sampleAnswers,
    createdAt: now,
  };
}
