import * as fc from 'fast-check';
import { unescape } from 'html-escaper';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { letterHtml } from '../../netlify/lib/mail/letter.ts';
import { reportLetter } from '../../netlify/lib/mail/report-letter.ts';
import { ReportDocument } from '../../netlify/lib/pdf/report-document.tsx';
import { adviceByCategory } from '../../src/domain/assessment/advice.ts';
import { TOPICS } from '../../src/domain/assessment/improvement-topics.ts';
import { improvementsFor, insightsFor } from '../../src/domain/assessment/improvements.ts';
import { outlook, verdict } from '../../src/domain/assessment/outlook.ts';
import { printSheet } from '../../src/domain/assessment/print-sheet.ts';
import { sampleAnswers } from '../../src/domain/assessment/questionnaire.ts';
import { resultsFor } from '../../src/domain/assessment/results.ts';
import { CategoryScores } from '../../src/features/report/category-scores.tsx';
import { NextSteps } from '../../src/features/report/next-steps.tsx';
import { Improvements, Opportunities } from '../../src/features/report/opportunities.tsx';
import { OverallScore } from '../../src/features/report/overall-score.tsx';
import { PrintedSheet } from '../../src/features/report/printed-sheet.tsx';
import {
  anyAnswers,
  bestAnswers,
  everyWayToAnswerACategory,
  worstAnswers,
} from '../support/answer-sets.ts';
import { useBackend } from '../support/backend.ts';
import { claims } from '../support/report-claims.ts';

// A mail's links come from the settings.
useBackend();

const sentencesOf = (text) => text.split(/\n|(?<=\.) /).filter((part) => part.endsWith('.'));

const patterns = [...claims]
  .filter(([sentence]) => sentence.includes('*'))
  .map(([sentence, holds]) => [
    new RegExp(`^${RegExp.escape(sentence).replaceAll('\\*', '(.+)')}$`),
    holds,
  ]);

function faultIn(sentence, answers, scores) {
  const [pattern, holds = claims.get(sentence)] = claims.has(sentence)
    ? []
    : (patterns.find(([each]) => each.test(sentence)) ?? []);
  if (!holds) return 'is not in tests/support/report-claims.ts';
  if (holds(answers, scores, ...(pattern?.exec(sentence).slice(1) ?? []))) return undefined;
  return `is untrue of ${JSON.stringify(answers)}`;
}

/** One line for each sentence that is untrue of some answers, or has no stated conditions. */
function faults(answerSets, wordsFor) {
  const found = new Map();
  for (const answers of answerSets) {
    const results = resultsFor(answers);
    for (const sentence of sentencesOf(wordsFor(results, answers))) {
      const fault = faultIn(sentence, answers, results.scores);
      if (fault) found.set(sentence, `“${sentence}” ${fault}`);
    }
  }
  return [...found.values()];
}

test('every line of advice has stated conditions', () => {
  const lines = TOPICS.flatMap(({ bands, otherGaps }) => [...Object.values(bands), ...otherGaps]);
  const texts = [
    ...lines.flatMap(({ finding, step }) => [finding, step]),
    ...Object.values(adviceByCategory).map(({ message }) => message),
  ];
  expect(sentencesOf(texts.join('\n')).filter((sentence) => !claims.has(sentence))).toEqual([]);
  expect(texts.filter((text) => !text.endsWith('.'))).toEqual([]);
});

test('no line of advice contradicts any way of answering, and each finding can appear', async () => {
  const answerSets = [
    ...[bestAnswers, worstAnswers].flatMap(everyWayToAnswerACategory),
    ...(await fc.sample(anyAnswers, 3000)),
  ];
  const shown = new Set();
  const advice = ({ scores, insights }, answers) => {
    const messages = insightsFor(scores, answers).map(({ message }) => message);
    for (const message of messages) shown.add(sentencesOf(message)[0]);
    return [verdict(scores), ...insights, ...messages].join('\n');
  };
  expect(faults(answerSets, advice)).toEqual([]);

  const lines = TOPICS.flatMap(({ bands, otherGaps }) => [...Object.values(bands), ...otherGaps]);
  expect(lines.map(({ finding }) => finding).filter((finding) => !shown.has(finding))).toEqual([]);
});

test('no sentence of the report, its print page, its PDF or its mail contradicts the answers', async () => {
  function everythingSaid({ scores, insights }, answers) {
    const { overall, rows, opportunities } = outlook(scores, 'typical');
    const sheet = printSheet({ restaurant: {}, scores }, 0);
    const props = { scores, answers, overall, rows, sheet, advice: insights, scenario: 'typical' };
    const parts = [
      ...[OverallScore, NextSteps, CategoryScores, Improvements, PrintedSheet, ReportDocument].map(
        (part) => createElement(part, props),
      ),
      createElement(Opportunities, { rows: opportunities }),
    ];
    const html = [
      ...parts.map((part) => renderToStaticMarkup(part)),
      letterHtml(reportLetter({ token: 't', scores, insights })),
    ].join('');
    return unescape(html.replace(/<\/?(a|strong|LINK)\b[^>]*>/g, '').replace(/<[^>]+>/g, '\n'));
  }
  const answerSets = [
    bestAnswers,
    worstAnswers,
    sampleAnswers,
    ...(await fc.sample(anyAnswers, 150)),
  ];
  expect(faults(answerSets, everythingSaid)).toEqual([]);
});

test.each([
  [{ q2: 'p0_10' }, 77, /^At least half of your staff cannot name a dish’s allergens/],
  [{ q22: 'never' }, 75, /^You hear from guests, but it rarely or never becomes training/],
  [{ q21: 'no' }, 75, /^You do not collect feedback/],
])('a good average does not hide %j', (weakAnswer, score, message) => {
  const answers = { ...bestAnswers, ...weakAnswer };
  expect(improvementsFor(resultsFor(answers).scores, answers)).toMatchObject([
    { score, message: expect.stringMatching(message) },
  ]);
});

test('five great topics do not hide a weak answer', () => {
  const improvements = (answers) => improvementsFor(resultsFor(answers).scores, answers);
  expect(improvements(bestAnswers)).toEqual([]);
  expect(improvements({ ...bestAnswers, q2: 'p31_50' })).toMatchObject([
    { score: 85, message: expect.stringMatching(/^At least half of your staff cannot name/) },
  ]);
});

test('a report that has no answers makes no finding', () => {
  const steps = TOPICS.flatMap(({ bands }) => Object.values(bands).map(({ step }) => step));
  const messages = insightsFor(resultsFor(sampleAnswers).scores).map(({ message }) => message);
  expect(steps).toEqual(expect.arrayContaining(messages));
});
