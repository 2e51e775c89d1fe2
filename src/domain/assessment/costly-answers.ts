import { roundHalfUp } from '../rounding.ts';
import { describeAnswer } from './answers.ts';
import type { CategoryKey } from './categories.ts';
import { answerFormat, type Answers, type Question } from './question.ts';
import { scoreAnswer, scoredAnswers } from './scoring.ts';

export interface CostlyAnswer {
  id: string;
  question: string;
  answer: string;
  /** What the category would gain from the best answer on offer. */
  points: number;
}

const MAX_SHOWN = 2;

export function costlyAnswers(key: CategoryKey, answers: Answers): CostlyAnswer[] {
  const scored = scoredAnswers(key, answers);
  return scored
    .map((entry) => ({ ...entry, cost: (bestScore(entry.question) - entry.score) / scored.length }))
    .sort((a, b) => b.cost - a.cost)
    .map(({ question, answer, cost }) => ({
      id: question.id,
      question: question.label,
      answer: describeAnswer(question, answer),
      points: roundHalfUp(cost),
    }))
    .filter(({ points }) => points > 0)
    .slice(0, MAX_SHOWN);
}

/** The top bracket scores under 100, and nobody should be blamed for choosing it. */
function bestScore(question: Question): number {
  const format = answerFormat(question);
  if (format.kind !== 'one') return 100;
  return Math.max(...format.options.map(({ id }) => scoreAnswer(question, id) ?? 0));
}
