import { expect, test } from 'vitest';
import contact from '../../netlify/functions/contact.ts';
import earlyAdopter from '../../netlify/functions/early-adopter.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import sweep from '../../netlify/functions/sweep.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { contactMessage, signUp } from '../support/forms.ts';

const backend = useBackend();
const TABLES = ['assessments', 'early_adopters', 'outbox', 'form_receipts'];

async function tablesLeftAfter(age) {
  for (const table of TABLES)
    await backend.sql(`update ${table} set created_at = now() - $1::text::interval`, age);
  await sweep();
  const sizes = await Promise.all(
    TABLES.map(async (table) => (await backend.sql(`select 1 from ${table}`)).length),
  );
  return TABLES.filter((_, index) => sizes[index] > 0);
}

test('the sweep keeps each thing for as long as the Privacy Policy says, and no longer', async () => {
  await backend.call(submit, { body: submission() });
  await backend.call(earlyAdopter, { body: signUp() });
  backend.smtp.refuseWith = 550;
  await backend.call(contact, { body: contactMessage() });

  expect(await tablesLeftAfter('179 days')).toEqual(TABLES);
  expect(await tablesLeftAfter('181 days')).toEqual(['assessments', 'early_adopters']);
  expect(await backend.sql('select email_status from assessments')).toEqual([
    { email_status: 'sent' },
  ]);
  expect(await tablesLeftAfter('23 months 27 days')).toEqual(['assessments', 'early_adopters']);
  expect(await tablesLeftAfter('24 months 1 day')).toEqual([]);
});

test('the sweep forgets hashed addresses once their limit has run out', async () => {
  await backend.call(submit, { body: submission() });
  await sweep();
  expect(await backend.sql('select key from rate_limits')).not.toEqual([]);
  await backend.sql('update rate_limits set resets_at = now()');
  await sweep();
  expect(await backend.sql('select key from rate_limits')).toEqual([]);
});
