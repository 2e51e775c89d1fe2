import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleReport } from '../../src/domain/assessment/sample-report.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { contactMessage, signUp } from '../support/forms.ts';
import { routedFunctions } from '../support/function-modules.ts';

const backend = useBackend();

const validBodies = {
  '/api/submitAssessment': submission(),
  '/api/earlyAdopter': signUp(),
  '/api/contact': contactMessage(),
  '/api/reportPdf': {
    v: 1,
    ...sampleReport(0),
    answers: undefined,
    insights: undefined,
    revenue: undefined,
  },
  '/api/admin/coupon': { action: 'preview', code: 'X' },
  '/api/admin/resend': { id: randomUUID() },
};

const awkwardText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 40 }),
  fc.string({ unit: 'grapheme', maxLength: 130 }),
  fc.constantFrom(
    '\u0000',
    'a\ud83c',
    '\udf77b',
    'a\r\nBcc: b@c.de',
    '__proto__',
    "'; --",
    '%',
    'ـــ',
    '\u0301',
    'x'.repeat(5000),
  ),
);
const awkwardValue = fc.oneof(
  { arbitrary: awkwardText, weight: 3 },
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, -1, 1e308, 0.5),
);

const pathsIn = (value) =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => [
        [key],
        ...pathsIn(inner).map((rest) => [key, ...rest]),
      ])
    : [];

/** A valid body with one part replaced, which gets past the first check to reach the later ones. */
function nearlyValid(valid) {
  const paths = pathsIn({ ...valid, submissionId: '', payload: '' });
  const textual = paths.filter(([first]) => first !== 'answers' && first !== 'scores');
  return fc
    .tuple(fc.constantFrom(...paths, ...textual, ...textual), awkwardValue)
    .map(([path, value]) => {
      const body = structuredClone(valid);
      path.slice(0, -1).reduce((parent, key) => parent[key], body)[path.at(-1)] = value;
      return JSON.stringify(body);
    });
}

test.each(routedFunctions)(
  '%s never answers 5xx, and refuses in JSON',
  async (route, handler) => {
    const headers = await backend.headersOf(await backend.adminClient());
    const methods = (await backend.call(handler, { method: 'OPTIONS' })).headers
      .get('allow')
      .split(', ');
    const request = fc.record({
      method: fc.constantFrom(...methods, ...methods, ...methods, 'DELETE'),
      query: awkwardText.map((token) => `?${new URLSearchParams({ token })}`),
      body: fc.oneof(
        { arbitrary: nearlyValid(validBodies[route] ?? {}), weight: 6 },
        fc.json(),
        fc.uint8Array(),
        awkwardText,
      ),
    });

    await fc.assert(
      fc.property(request, async ({ method, query, body }) => {
        const response = await backend.call(handler, {
          method,
          query,
          headers,
          body: method === 'GET' ? undefined : body,
        });
        expect(response.status).toBeLessThan(500);
        if (response.status >= 400)
          expect((await response.json()).error).not.toMatch(/\bat .*:\d+/);
      }),
      { numRuns: route in validBodies ? 200 : 40 },
    );
  },
  240_000,
);
