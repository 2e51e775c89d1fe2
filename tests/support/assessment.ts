import { randomUUID } from 'node:crypto';
import { sampleAnswers } from '../../src/domain/assessment/questionnaire.ts';

export const uniqueEmail = () => `owner-${randomUUID()}@example.test`;

/** A valid body for /api/submitAssessment. */
export function submission({ restaurant, answers, ...rest } = {}) {
  return {
    restaurant: {
      name: 'Test Kitchen',
      contactName: 'Test Owner',
      email: uniqueEmail(),
      location: 'Austin, TX',
      ...restaurant,
    },
    answers: { ...sampleAnswers, ...answers },
    consent: true,
    marketingOptIn: false,
    meta: { ua: 'vitest', source: 'web-assessment-v1' },
    ...rest,
  };
}

export function postJson(url, body, headers = {}) {
  return fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

/** Stores an assessment on a running site, and returns the function's answer. */
export async function storeAssessment(siteUrl, overrides) {
  const response = await postJson(`${siteUrl}/api/submitAssessment`, submission(overrides));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** By keyboard, which needs no frames drawn, as aiming a click does. */
async function choose(option) {
  if (await option.isChecked()) return;
  await option.press('Space');
  if (!(await option.isChecked())) throw new Error(`Space did not choose ${option}.`);
}

export async function fillAssessment(page, overrides) {
  const { restaurant, answers } = submission(overrides);
  for (const [name, value] of Object.entries({ ...restaurant, ...answers })) {
    const inputs = page.locator(`input[name="${name}"]`);
    if ((await inputs.count()) === 1) await inputs.fill(String(value));
    else
      for (const pick of [value].flat())
        await choose(inputs.and(page.locator(`[value="${pick}"]`)));
  }
  await page.getByLabel(/^I agree/).check();
  return restaurant;
}

export const submitButton = (page) => page.getByRole('button', { name: 'Submit Assessment' });
