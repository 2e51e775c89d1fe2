import type { CategoryKey } from './categories.ts';

export type Answer = number | string | string[];
export type Answers = Record<string, Answer>;

export interface Option {
  id: string;
  label: string;
  /** 0 to 100. The options of a multiple choice have none: their share is the score. */
  score?: number;
  min?: number;
  max?: number;
  min_hours?: number;
  max_hours?: number;
  weeks?: number;
}

export type QuestionType =
  | 'likert_1_5'
  | 'yes_no'
  | 'ordinal_n_r_s_o'
  | 'percent_bracket'
  | 'hours_bracket'
  | 'mcq_multi'
  | 'mcq_single'
  | 'number_times_per_year'
  | 'number_days';

export interface Question {
  id: string;
  /** Any other type shows as free text and is not scored. */
  type: QuestionType | (string & {});
  label: string;
  hint?: string;
  required: boolean;
  min?: number;
  max?: number;
  options?: Option[];
  /** Negative: a higher answer scores lower. */
  polarity?: 'positive' | 'negative';
  scale_left_label?: string;
  scale_right_label?: string;
  /** The answer in the sample report. */
  sample: Answer;
}

export interface Section {
  id: string;
  key: CategoryKey;
  questions: Question[];
}

export const NONE = 'none';

const YES_NO: Option[] = [
  { id: 'yes', label: 'Yes', score: 100 },
  { id: 'no', label: 'No', score: 0 },
];

const FREQUENCY: Option[] = [
  { id: 'never', label: 'Never', score: 0 },
  { id: 'rarely', label: 'Rarely', score: 25 },
  { id: 'sometimes', label: 'Sometimes', score: 50 },
  { id: 'often', label: 'Often', score: 75 },
  { id: 'always', label: 'Always', score: 100 },
];

/** The nine types come down to five ways of asking, checking and scoring. */
export type AnswerFormat =
  | { kind: 'scale'; min: number; max: number }
  | { kind: 'number'; min: number; max: number; unit: string }
  | { kind: 'one'; options: Option[] }
  | { kind: 'many'; options: Option[] }
  | { kind: 'text' };

export function answerFormat({ type, min = 0, max, options = [] }: Question): AnswerFormat {
  switch (type) {
    case 'likert_1_5':
      return { kind: 'scale', min: 1, max: 5 };
    case 'number_times_per_year':
      return { kind: 'number', min, max: max ?? 12, unit: 'a year' };
    case 'number_days':
      return { kind: 'number', min, max: max ?? 30, unit: 'days' };
    case 'yes_no':
      return { kind: 'one', options: YES_NO };
    case 'ordinal_n_r_s_o':
      return { kind: 'one', options: FREQUENCY };
    case 'percent_bracket':
    case 'hours_bracket':
    case 'mcq_single':
      return { kind: 'one', options };
    case 'mcq_multi':
      return { kind: 'many', options };
    default:
      return { kind: 'text' };
  }
}

/** Choosing 'None' clears the other picks; choosing anything else removes 'None'. */
export function applyNoneRule(picks: readonly string[], justPicked: string): string[] {
  return justPicked === NONE ? [NONE] : picks.filter((pick) => pick !== NONE);
}
