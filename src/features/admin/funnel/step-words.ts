import { byCategory, categories, CATEGORY_KEYS } from '../../../domain/assessment/categories.ts';
import type { Counts, Step } from '../../../domain/funnel/steps.ts';

export const stepLabels: Record<Step, string> = {
  visit: 'Visits',
  opened: 'Opened the assessment',
  start: 'Starts',
  ...byCategory((key) => `Part ${CATEGORY_KEYS.indexOf(key) + 1}: ${categories[key].label}`),
  consent: 'Consent',
  completion: 'Completions',
  pdf: 'PDFs',
  sign_up: 'Sign-ups',
  company: 'Companies',
  first_lesson: 'First lessons',
};

const stops: Partial<Record<Step, string>> = {
  opened: 'opened it and typed nothing',
  start: 'got no further than their restaurant’s details',
  consent: 'reached the consent and did not submit',
};

/** What those did who got no further than a step of the assessment. */
export const howTheyStopped = (step: Step) =>
  stops[step] ?? `got no further than ${stepLabels[step]}`;

export const figure = (count = 0) => count.toLocaleString('en-US');

/** Never "0%" for some, nor "100%" for fewer than all. */
export function share(part: number, whole: number): string {
  const percent = Math.round((part / whole) * 100);
  if (part > 0 && percent === 0) return '<1%';
  return part < whole && percent === 100 ? '>99%' : `${percent}%`;
}

/** Of those who started the assessment. With none, there is no rate. */
export const completionRate = ({ start, completion = 0 }: Counts) =>
  start ? share(completion, start) : undefined;
