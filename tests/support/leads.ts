import { randomUUID } from 'node:crypto';
import { resultsFor } from '../../src/domain/assessment/results.ts';
import { submission, uniqueEmail } from './assessment.ts';
import { call } from './company.ts';
import { signUp } from './forms.ts';
import { serverClient } from './supabase.ts';

const capsOf = (email) => ({
  ip_key: randomUUID(),
  per_hour: 1,
  recipient_key: `mail:${email.toLowerCase()}`,
});

export const from = (source, campaign = '', page = '/') => ({ source, campaign, page });

/** The arguments of submit_assessment. With `score`, every category has it. */
export function assessmentCall({ email = uniqueEmail(), score, ...details } = {}) {
  const { answers } = submission();
  const results = resultsFor(answers);
  const keys = Object.keys(results.scores.categories);
  const even = { overall: score, categories: Object.fromEntries(keys.map((key) => [key, score])) };
  const lead = {
    ...results,
    ...(score !== undefined && { scores: even }),
    submission_id: randomUUID(),
    report_token: randomUUID().replaceAll('-', ''),
    restaurant_name: 'Test Kitchen',
    contact_name: 'Test Owner',
    email,
    location: 'Austin, TX',
    answers,
    consent_version: '1',
    marketing_opt_in: false,
    user_agent: '',
    source: 'web-assessment-v1',
    ...details,
  };
  return { lead, caps: capsOf(email) };
}

/** Stores an assessment as its function does, but with any score, and leaves its mail queued. */
export const addAssessment = async (local, details) =>
  (await call({ client: serverClient(local) }, 'submit_assessment', assessmentCall(details)))
    .stored;

export function addSignUp(local, details) {
  const form = { submissionId: randomUUID(), ...signUp(details) };
  const values = { form, caps: capsOf(form.email) };
  return call({ client: serverClient(local) }, 'sign_up_early_adopter', values);
}
