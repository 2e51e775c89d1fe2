import { expect, test } from 'vitest';
import { checkFields } from '../form-fields.ts';
import { readAnswer } from './answers.ts';
import { applyNoneRule } from './question.ts';
import { sampleAnswers } from './questionnaire.ts';
import { scoreAnswer } from './scoring.ts';
import { submissionSchema } from './submission.ts';

const check = ({ restaurant, answers, ...rest }) =>
  checkFields(submissionSchema, {
    restaurant: { name: 'A', contactName: 'B', email: 'a@b.co', ...restaurant },
    answers: { ...sampleAnswers, ...answers },
    consent: true,
    ...rest,
  });

test('an empty body names every required field', () => {
  const { fields } = checkFields(submissionSchema, {});
  expect(Object.keys(fields)).toHaveLength(28);
  expect(fields).toMatchObject({
    name: 'Restaurant name is required',
    contactName: 'Contact name is required',
    email: 'Email is required',
    q1: 'This field is required',
    consent: 'Consent is required',
  });
});

test.each([
  ['q18a', '', 'This field is required'],
  ['q18a', '  ', 'This field is required'],
  ['q18a', null, 'This field is required'],
  ['q18a', 'ten', 'Must be a number'],
  ['q18a', '0x10', 'Must be a number'],
  ['q18a', true, 'Must be a number'],
  ['q18a', -1, 'Must be >= 0'],
  ['q18a', '53', 'Must be <= 52'],
  ['q18a', 2.5, 'Must be a whole number'],
  ['q8', 31, 'Must be <= 30'],
  ['q1', 0, 'Must be >= 1'],
  ['q2', 'h0_2', 'Choose from the options given'],
  ['q14', [], 'This field is required'],
  ['q14', [''], 'This field is required'],
  ['q14', ['dessert', ''], 'Choose from the options given'],
  ['q14', ['dessert', 'none'], 'Choose None or other options, not both'],
])('%s as %j: %s', (id, answer, message) => {
  expect(check({ answers: { [id]: answer } }).fields).toEqual({ [id]: message });
});

test('zero and digit strings are answers, repeated picks count once, and strays are dropped', () => {
  const { value } = check({
    answers: { q18a: 0, q8: '0', q1: '4', q14: ['dessert', 'dessert'], q20: 'x' },
  });
  expect(value.answers).toEqual({ ...sampleAnswers, q18a: 0, q8: 0, q1: 4, q14: ['dessert'] });
});

test.each([
  'a@b',
  'a b@c.de',
  'a@b.co,c@d.co',
  'a,b@c.de',
  'A <a@b.co>',
  'a@b.co\nBcc: c@d.co',
  'a@b..co',
])('%j is not an email address', (email) =>
  expect(check({ restaurant: { email } }).fields).toEqual({ email: 'Enter a valid email' }),
);

test.each(["o'neil+menu@bistro.co.uk", ' x@y.z ', 'chef@café.fr'])(
  '%j is an email address',
  (email) => {
    expect(check({ restaurant: { email } }).value.restaurant.email).toBe(email.trim());
  },
);

test.each(['true', 'false', 1, false])('%j is not consent', (consent) => {
  expect(check({ consent }).fields).toEqual({ consent: 'Consent is required' });
});

test('a name loses only what cannot be stored', () => {
  const { value } = check({ restaurant: { name: ' Phở\u0000 Đức’s\n🍷\ud83c ' } });
  expect(value.restaurant.name).toBe('Phở Đức’s 🍷');
});

test('an invisible name is no name', () => {
  expect(check({ restaurant: { name: '\u200b \u200d' } }).fields).toEqual({
    name: 'Restaurant name is required',
  });
});

test('None stands alone', () => {
  expect(applyNoneRule(['dessert', 'none'], 'none')).toEqual(['none']);
  expect(applyNoneRule(['dessert', 'none'], 'dessert')).toEqual(['dessert']);
});

test('a question of an unknown type is free text, and is not scored', () => {
  const question = { id: 'q99', type: 'essay', label: 'Anything else?', required: true };
  expect(readAnswer(question, ' More wine ')).toEqual({ answer: 'More wine' });
  expect(scoreAnswer(question, 'More wine')).toBeUndefined();
});

test('numbers without a range use 0 to 12 a year and 0 to 30 days', () => {
  expect(scoreAnswer({ type: 'number_times_per_year' }, 3)).toBe(25);
  expect(scoreAnswer({ type: 'number_days' }, 15)).toBe(50);
});
