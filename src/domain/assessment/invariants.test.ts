import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { adviceByCategory, adviceFor } from './advice.ts';
import { bandOf } from './bands.ts';
import { byCategory, CATEGORY_KEYS } from './categories.ts';
import { improvementsFor } from './improvements.ts';
import { outlook } from './outlook.ts';
import { project, projectCategory, SCENARIOS } from './projection.ts';
import { answerFormat } from './question.ts';
import { questions } from './questionnaire.ts';
import { estimateRevenue } from './revenue.ts';
import { scoreAnswer, scoreAnswers, scoredAnswers, withOverall } from './scoring.ts';

function anyAnswer(question) {
  const { kind, min, max, options = [] } = answerFormat(question);
  const ids = options.map(({ id }) => id);
  if (kind === 'many')
    return fc.oneof(fc.subarray(ids.slice(0, -1), { minLength: 1 }), fc.constant(['none']));
  return kind === 'one' ? fc.constantFrom(...ids) : fc.integer({ min, max });
}

const anyAnswers = fc.record(
  Object.fromEntries(questions.map((question) => [question.id, anyAnswer(question)])),
);
const anyScores = fc.record(byCategory(() => fc.integer({ min: 0, max: 100 }))).map(withOverall);
const everyScore = Array.from({ length: 101 }, (_, score) => score);
const ascending = (values) => values.toSorted((a, b) => a - b);

test.each(CATEGORY_KEYS)(
  '%s: current ≤ conservative ≤ typical ≤ ambitious ≤ best case ≤ 100',
  (key) => {
    for (const score of everyScore) {
      const chain = [
        score,
        ...SCENARIOS.map((scenario) => projectCategory(key, score, scenario)),
        100,
      ];
      expect(chain).toEqual(ascending(chain));
    }
  },
);

test.each(CATEGORY_KEYS)('%s: a better score never projects lower', (key) => {
  for (const scenario of SCENARIOS) {
    const projected = everyScore.map((score) => projectCategory(key, score, scenario));
    expect(projected).toEqual(ascending(projected));
  }
});

test('typical equals ambitious in exactly four categories', () => {
  const same = (key) =>
    everyScore.every(
      (score) =>
        projectCategory(key, score, 'typical') === projectCategory(key, score, 'ambitious'),
    );
  expect(CATEGORY_KEYS.filter(same)).toEqual(['menu', 'service', 'upsell', 'updates']);
});

test('bands change at 50, 70 and 85', () => {
  expect([49.9, 50, 69.9, 70, 84.9, 85].map(bandOf)).toEqual([
    'low',
    'mid',
    'mid',
    'good',
    'good',
    'great',
  ]);
});

test('with no scenario, the overall band picks one', async () => {
  await fc.assert(
    fc.property(anyScores, (scores) => {
      const scenario =
        scores.overall < 50 ? 'ambitious' : scores.overall < 70 ? 'typical' : 'conservative';
      expect(project(scores)).toEqual(project(scores, scenario));
    }),
  );
});

test('a category is its mean rounded half up, checked in exact arithmetic', async () => {
  // Every question score is a whole number of 39ths: the ranges are 4, 5, 30 and 52.
  await fc.assert(
    fc.property(anyAnswers, (answers) => {
      const { categories } = scoreAnswers(answers);
      for (const key of CATEGORY_KEYS) {
        const total = scoredAnswers(key, answers).reduce(
          (sum, { score }) => sum + Math.round(score * 39),
          0,
        );
        expect(categories[key]).toBe(Math.floor((total + 78) / 156));
      }
    }),
  );
});

test('a better answer never lowers the overall score', async () => {
  await fc.assert(
    fc.property(
      anyAnswers,
      anyAnswers,
      fc.constantFrom(...questions),
      (answers, others, question) => {
        const changed = { ...answers, [question.id]: others[question.id] };
        const gain =
          scoreAnswer(question, others[question.id]) - scoreAnswer(question, answers[question.id]);
        expect(
          (scoreAnswers(changed).overall - scoreAnswers(answers).overall) * gain,
        ).toBeGreaterThanOrEqual(0);
      },
    ),
  );
});

test('advice is for the lowest categories under their thresholds, with ties in table order', async () => {
  await fc.assert(
    fc.property(anyScores, (scores) => {
      const under = CATEGORY_KEYS.filter(
        (key) => scores.categories[key] < adviceByCategory[key].threshold,
      );
      const rank = (key) => scores.categories[key] * 10 + CATEGORY_KEYS.indexOf(key);
      const ranks = adviceFor(scores).map((message) =>
        rank(under.find((key) => adviceByCategory[key].message === message)),
      );
      expect(ranks).toEqual(ascending(under.map(rank)).slice(0, 3));
    }),
  );
});

test('nothing at 85 or more is called an opportunity or an improvement, and no lift is negative', async () => {
  await fc.assert(
    fc.property(anyScores, fc.constantFrom(...SCENARIOS), (scores, scenario) => {
      const { overall, rows, opportunities } = outlook(scores, scenario);
      expect(opportunities).toHaveLength(rows.filter(({ current }) => current < 85).length);
      expect(improvementsFor(scores).filter(({ score }) => score >= 85)).toEqual([]);
      for (const { current, projected, lift } of [overall, ...rows])
        expect(current + lift).toBeCloseTo(projected);
    }),
  );
});

test('the uplift is between 0 and 20 percent, in whole dollars', async () => {
  await fc.assert(
    fc.property(anyScores, ({ overall }) => {
      const { base, upliftPct, uplift } = estimateRevenue(overall);
      expect(upliftPct).toBeCloseTo(Math.min(20, (100 - overall) / 5));
      expect(Number.isInteger(uplift)).toBe(true);
      expect(Math.abs(uplift - (base * upliftPct) / 100)).toBeLessThanOrEqual(0.5);
    }),
  );
});
