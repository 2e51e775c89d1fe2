import { tooLong } from '../form-fields.ts';
import { characterCount, cleanText } from '../text.ts';
import { pluralOf } from '../wording.ts';
import { answerFormat, NONE, type Answer, type Option, type Question } from './question.ts';

/** An answer in its stored form, the reason it is refused, or neither for an optional blank. */
export interface Reading {
  answer?: Answer;
  error?: string;
}

const REQUIRED = 'This field is required';
const NOT_AN_OPTION = 'Choose from the options given';
const MAX_TEXT = 500;

export function readAnswer(question: Question, raw: unknown): Reading {
  if (isBlank(raw)) return question.required ? { error: REQUIRED } : {};

  const format = answerFormat(question);
  switch (format.kind) {
    case 'scale':
    case 'number':
      return readNumber(raw, format.min, format.max);
    case 'one':
      return isOption(raw, format.options) ? { answer: raw } : { error: NOT_AN_OPTION };
    case 'many':
      return readPicks(raw, format.options);
    case 'text':
      return readText(raw);
  }
}

/** An answer as the visitor saw it on the form. */
export function describeAnswer(question: Question, answer: Answer): string {
  const format = answerFormat(question);
  switch (format.kind) {
    case 'scale':
      return `${String(answer)} of ${format.max}`;
    case 'number':
      return `${String(answer)} ${pluralOf(Number(answer), format.unit.replace(/s$/, ''), format.unit)}`;
    case 'one':
    case 'many':
      return [answer]
        .flat()
        .map((pick) => format.options.find(({ id }) => id === pick)?.label ?? pick)
        .join(', ');
    case 'text':
      return String(answer);
  }
}

function isBlank(raw: unknown): boolean {
  if (Array.isArray(raw)) return raw.every((pick) => pick === '');
  return raw === undefined || raw === null || (typeof raw === 'string' && cleanText(raw) === '');
}

function isOption(raw: unknown, options: Option[]): raw is string {
  return options.some(({ id }) => id === raw);
}

function readNumber(raw: unknown, min: number, max: number): Reading {
  // Number() alone would accept "0x10", "1e1" and true.
  const value = typeof raw === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(raw) ? Number(raw) : raw;
  if (typeof value !== 'number' || Number.isNaN(value)) return { error: 'Must be a number' };
  if (value < min) return { error: `Must be >= ${min}` };
  if (value > max) return { error: `Must be <= ${max}` };
  if (!Number.isInteger(value)) return { error: 'Must be a whole number' };
  return { answer: value };
}

function readPicks(raw: unknown, options: Option[]): Reading {
  if (!Array.isArray(raw) || !raw.every((pick) => isOption(pick, options))) {
    return { error: NOT_AN_OPTION };
  }
  const picks = options.map(({ id }) => id).filter((id) => raw.includes(id));
  if (picks.includes(NONE) && picks.length > 1) {
    return { error: 'Choose None or other options, not both' };
  }
  return { answer: picks };
}

function readText(raw: unknown): Reading {
  if (typeof raw !== 'string') return { error: 'Must be text' };
  const answer = cleanText(raw);
  return characterCount(answer) > MAX_TEXT ? { error: tooLong(MAX_TEXT) } : { answer };
}
