import { adviceFor } from './advice.ts';
import type { Answers } from './question.ts';
import { estimateRevenue, type Revenue } from './revenue.ts';
import { scoreAnswers, type Scores } from './scoring.ts';

export interface Results {
  scores: Scores;
  insights: string[];
  revenue: Revenue;
}

export function resultsFor(answers: Answers): Results {
  const scores = scoreAnswers(answers);
  return { scores, insights: adviceFor(scores), revenue: estimateRevenue(scores.overall) };
}
