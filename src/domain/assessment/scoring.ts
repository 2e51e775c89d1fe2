import { clamp, mean, roundHalfUp } from '../rounding.ts';
import { byCategory, type CategoryKey } from './categories.ts';
import { answerFormat, NONE, type Answer, type Answers, type Question } from './question.ts';
import { sections } from './questionnaire.ts';

export interface Scores {
  categories: Record<CategoryKey, number>;
  overall: number;
}

/** 0 to 100, unrounded. Free text and unanswered questions have no score. */
export function scoreAnswer(question: Question, answer: Answer | undefined): number | undefined {
  const score = answer === undefined ? undefined : directScore(question, answer);
  if (score === undefined) return undefined;
  return question.polarity === 'negative' ? 100 - score : score;
}

function directScore(question: Question, answer: Answer): number | undefined {
  const format = answerFormat(question);
  switch (format.kind) {
    case 'scale':
    case 'number':
      return clamp(((Number(answer) - format.min) / (format.max - format.min)) * 100, 0, 100);
    case 'one':
      return format.options.find(({ id }) => id === answer)?.score;
    case 'many': {
      const offered = format.options.filter(({ id }) => id !== NONE);
      const picked = offered.filter(({ id }) => [answer].flat().includes(id));
      return (picked.length / offered.length) * 100;
    }
    case 'text':
      return undefined;
  }
}

/** The answers that count toward a category, each with its score. */
export function scoredAnswers(key: CategoryKey, answers: Answers) {
  return sections
    .filter((section) => section.key === key)
    .flatMap((section) => section.questions)
    .flatMap((question) => {
      const answer = answers[question.id];
      const score = scoreAnswer(question, answer);
      return answer === undefined || score === undefined ? [] : [{ question, answer, score }];
    });
}

/** A category is the rounded mean of its answered questions. */
export function scoreAnswers(answers: Answers): Scores {
  return withOverall(
    byCategory((key) => {
      const scores = scoredAnswers(key, answers).map(({ score }) => score);
      return scores.length > 0 ? roundHalfUp(mean(scores)) : 0;
    }),
  );
}

/** Overall is the mean of the rounded categories, to one decimal. */
export function withOverall(categories: Scores['categories']): Scores {
  return { categories, overall: roundHalfUp(mean(Object.values(categories)), 1) };
}
