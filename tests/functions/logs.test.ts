import { expect, test, vi } from 'vitest';
import contact from '../../netlify/functions/contact.ts';
import reportPdf from '../../netlify/functions/report-pdf.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { contactMessage } from '../support/forms.ts';

const backend = useBackend();

test('logs are JSON lines with no personal data or token, whatever goes wrong', async () => {
  const lines = [];
  for (const level of ['log', 'info', 'warn', 'error'])
    vi.spyOn(console, level).mockImplementation((...parts) => lines.push(parts.join(' ')));
  const person = { name: 'Private', contactName: 'Private', email: 'private@example.test' };
  const ip = '192.0.2.77';

  const { pdfUrl } = await (
    await backend.call(submit, { body: submission({ restaurant: person }), ip })
  ).json();
  backend.smtp.refuseWith = 550;
  await backend.call(submit, { body: submission({ restaurant: person }), ip });
  await backend.call(contact, { body: contactMessage({ ...person, message: 'Private' }), ip });
  backend.databaseLink.down = true;
  await backend.call(reportPdf, { query: new URL(pdfUrl).search, ip });
  await backend.sweepLater();
  vi.restoreAllMocks();

  const events = new Set(lines.map((line) => JSON.parse(line).event));
  expect([...events]).toEqual(['mail sent', 'mail failed', 'request failed', 'sweep failed']);
  for (const secret of [
    'Private',
    'private@',
    ip,
    new URL(pdfUrl).searchParams.get('token'),
    backend.local.secretKey,
  ]) {
    expect(lines.join()).not.toContain(secret);
  }
});
