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
function messageFor(topic: Topic, band: Band, levels: Levels): string {
  const own = topic.bands[band];
  const line = own.when(levels) ? own : gapIn(topic, levels);
  return line ? `${line.finding} ${line.step}` : own.step;
}

const gapIn = ({ bands, otherGaps }: Topic, levels: Levels) =>
  [bands.low, bands.mid, ...otherGaps].find(({ when }) => when(levels));

/** All five insights, the most pressing first. */
export function insightsFor({ categories }: Scores, answers: Answers = {}): Insight[] {
  const levels = levelsOf(answers);
  return TOPICS.map((topic) => {
    const score = roundHalfUp(mean(topic.from.map((key) => categories[key])));
    const message = messageFor(topic, bandOf(score), levels);
    return { id: topic.id, title: topic.title, score, message, priority: 100 - score };
  }).sort((a, b) => b.priority - a.priority);
}

/** The insights that have a weak answer behind them, each with that answer's line. */
function withWeakAnswers(insights: Insight[], answers: Answers): Insight[] {
  const weakOnly = { ...levelsOf(answers), fair: () => false };
  return insights.flatMap((insight) => {
    const topic = TOPICS.find(({ id }) => id === insight.id);
    const gap = topic && gapIn(topic, weakOnly);
    return gap ? { ...insight, message: `${gap.finding} ${gap.step}` } : [];
  });
}

/**
 * The insights under 85. With none, the report would say that nothing is critical, so any that has a
 * weak answer behind its good mean shows instead.
 */
export function improvementsFor(scores: Scores, answers: Answers = {}, max = 5): Insight[] {
  const insights = insightsFor(scores, answers);
  const under85 = insights.filter(({ score }) => bandOf(score) !== 'great');
  const shown = under85.length > 0 ? under85 : withWeakAnswers(insights, answers);
  return shown.slice(0, Math.max(1, max));
}
