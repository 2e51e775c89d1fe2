import { mean, roundHalfUp } from '../rounding.ts';
import { bandOf, type Band } from './bands.ts';
import { TOPICS, type Levels, type Topic } from './improvement-topics.ts';
import type { Answers } from './question.ts';
import { questions } from './questionnaire.ts';
import { scoreAnswer, type Scores } from './scoring.ts';

export interface Insight {
  id: string;
  title: string;
  score: number;
  message: string;
  priority: number;
}

function levelsOf(answers: Answers): Levels {
  const bands = new Map(
    questions.map((question) => {
      const score = scoreAnswer(question, answers[question.id]);
      return [question.id, score === undefined ? undefined : bandOf(score)];
    }),
  );
  return {
    weak: (id) => bands.get(id) === 'low',
    fair: (id) => bands.get(id) === 'mid',
    strong: (id) => bands.get(id) === 'good' || bands.get(id) === 'great',
  };
}

/**
 * A mean can hide any one answer. Where the answers do not bear out the band's line, the first
 * shortcoming that they do show takes its place, or else the band's step stands alone.
 */
function messageFor({ bands, otherGaps }: Topic, band: Band, levels: Levels): string {
  const line = [bands[band], bands.low, bands.mid, ...otherGaps].find(({ when }) => when(levels));
  return line ? `${line.finding} ${line.step}` : bands[band].step;
}

/** All five insights, the most pressing first. */
export function insightsFor({ categories }: Scores, answers: Answers = {}): Insight[] {
  const levels = levelsOf(answers);
  return TOPICS.map((topic) => {
    const score = roundHalfUp(mean(topic.from.map((key) => categories[key])));
    const message = messageFor(topic, bandOf(score), levels);
    return { id: topic.id, title: topic.title, score, message, priority: 100 - score };
  }).sort((a, b) => b.priority - a.priority);
}

/** The insights under 85. */
export function improvementsFor(scores: Scores, answers?: Answers, max = 5): Insight[] {
  return insightsFor(scores, answers)
    .filter(({ score }) => bandOf(score) !== 'great')
    .slice(0, Math.max(1, max));
}
