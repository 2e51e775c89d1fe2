import { expect, test } from 'vitest';
import { adviceByCategory } from './advice.ts';
import { CATEGORY_KEYS } from './categories.ts';
import { costlyAnswers } from './costly-answers.ts';
import { improvementsFor } from './improvements.ts';
import { outlook } from './outlook.ts';
import { project } from './projection.ts';
import { questions, sampleAnswers } from './questionnaire.ts';
import { resultsFor } from './results.ts';

const { scores, insights, revenue } = resultsFor(sampleAnswers);
const asRow = ({ categories, overall }) => [
  ...CATEGORY_KEYS.map((key) => categories[key]),
  overall,
];

test('there are 24 required questions, and no q20', () => {
  expect(questions.filter(({ required }) => required)).toHaveLength(24);
  expect(questions.map(({ id }) => id).join(' ')).toBe(
    'q1 q2 q3 q4 q5 q6 q7 q8 q9 q10 q11 q12 q13 q14 q15 q16 q17 q18a q18b q19 q21 q22 q23 q24',
  );
});

test('the sample answers score as documented', () => {
  expect(asRow(scores)).toEqual([60, 75, 81, 40, 63, 81, 66.7]);
});

test.each([
  ['conservative', [67, 80, 84, 44, 67, 82, 70.7]],
  ['typical', [76, 82, 85, 54, 75, 84, 76.0]],
  ['ambitious', [76, 85, 85, 54, 75, 85, 76.7]],
  ['bestCase', [77, 86, 86, 57, 76, 85, 77.8]],
])('the %s projection is as documented', (scenario, expected) => {
  expect(asRow(project(scores, scenario))).toEqual(expected);
});

test('the advice is for upsell, menu and updates', () => {
  expect(insights).toEqual(
    ['upsell', 'menu', 'updates'].map((key) => adviceByCategory[key].message),
  );
});

test('the revenue estimate is as documented', () => {
  expect(revenue).toEqual({ base: 1296000, upliftPct: 6.66, uplift: 86314 });
});

test('improvements are ordered by priority, and limited to at least one', () => {
  expect(improvementsFor(scores).map(({ id, score, priority }) => [id, score, priority])).toEqual([
    ['upsell', 40, 60],
    ['allergen', 60, 40],
    ['onboarding', 69, 31],
    ['consistency', 72, 28],
    ['feedback', 81, 19],
  ]);
  expect(improvementsFor(scores, sampleAnswers, 0)).toHaveLength(1);
});

test('opportunities are ordered by lift', () => {
  expect(outlook(scores, 'typical').opportunities.map(({ id, lift }) => `${id} ${lift}`)).toEqual([
    'menu 16',
    'upsell 14',
    'updates 12',
    'training 7',
    'service 4',
    'feedback 3',
  ]);
});

test('the costliest answers are measured against the best answer on offer', () => {
  expect(costlyAnswers('menu', sampleAnswers)).toMatchObject([
    { id: 'q3', answer: 'Often', points: 19 },
    { id: 'q2', answer: '51–70%', points: 10 },
  ]);
  expect(costlyAnswers('menu', { q1: 5, q2: 'p96_100', q3: 'never', q4: 'p96_100' })).toEqual([]);
});
