import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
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

/** Fills an empty form. It chooses by keyboard, which needs no frames drawn, as aiming a click does. */
export async function fillAssessment(page, overrides) {
  const { restaurant, answers } = submission(overrides);
  const given = Object.entries({ ...restaurant, ...answers });
  const form = page.locator('form', { has: submitButton(page) });
  const typed = await form.evaluate(({ elements }) =>
    [...elements].filter(({ type }) => !/radio|checkbox/.test(type)).map(({ name }) => name),
  );
  for (const [name, value] of given) {
    const input = `input[name="${name}"]`;
    if (typed.includes(name)) await page.locator(input).fill(String(value));
    else for (const pick of [value].flat()) await page.press(`${input}[value="${pick}"]`, 'Space');
  }
  await page.getByLabel(/^I agree/).check();
  expect(await form.evaluate((node) => [...new FormData(node)])).toEqual(
    expect.arrayContaining(
      given.flatMap(([name, value]) => [value].flat().map((pick) => [name, String(pick)])),
    ),
  );
  return restaurant;
}

export const submitButton = (page) => page.getByRole('button', { name: 'Submit Assessment' });
