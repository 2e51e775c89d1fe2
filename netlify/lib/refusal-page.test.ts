import { expect, test, vi } from 'vitest';
import reportPdf from '../functions/report-pdf.ts';
import unsubscribe from '../functions/unsubscribe.ts';

test.each([
  ['PDF', reportPdf, `?token=${'a'.repeat(32)}`],
  ['unsubscribe', unsubscribe, `?token=${'a'.repeat(64)}`],
])('the %s link gives a page even while a setting is missing', async (_, handler, query) => {
  vi.stubEnv('SITE_URL', '');
  const headers = { Accept: 'text/html' };
  const response = await handler(new Request(`https://site.test/api/x${query}`, { headers }), {});

  expect(response.status).toBe(503);
  expect(await response.text()).toContain(`<a href="${query}">Try again</a>`);
});
