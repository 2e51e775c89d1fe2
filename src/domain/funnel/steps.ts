import { CATEGORY_KEYS } from '../assessment/categories.ts';

/** The way to a report, in order. A visit's depth is how many of these it has reached. */
export const PATH = [
  'visit',
  'opened',
  'start',
  ...CATEGORY_KEYS,
  'consent',
  'completion',
] as const;

/** What a visitor may do with or without the steps before it. */
export const BRANCHES = ['pdf', 'sign_up', 'company', 'first_lesson'] as const;

export type Step = (typeof PATH)[number] | (typeof BRANCHES)[number];

/** A step that nobody reached is left out. */
export type Counts = Partial<Record<Step, number>>;
