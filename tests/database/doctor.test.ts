import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import submit from '../../netlify/functions/submit-assessment.ts';
import { checkDeployment } from '../../scripts/doctor/deployment.ts';
import { ownerTasks } from '../../scripts/doctor/owner-tasks.ts';
import { confirmed, founders, site } from '../../src/site.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';

// The doctor checks this address's form, and never calls it.
const backend = useBackend({
  BUILD_HOOK_URL: `https://api.netlify.com/build_hooks/${'0'.repeat(24)}`,
});
const signedIn = (password) => backend.smtp.url.replace('//', `//site:${password}@`);

async function failures(env) {
  const findings = await checkDeployment({ ...process.env, ...env });
  return Object.fromEntries(
    findings.filter(({ ok }) => !ok).map(({ name, detail }) => [name, detail]),
  );
}

test('a sound deployment passes, and a fault fails the command', async () => {
  const doctor = (env) =>
    promisify(execFile)('npm', ['run', '--silent', 'doctor'], { env: { ...process.env, ...env } });
  expect((await doctor({ SMTP_URL: signedIn('right') })).stdout).toContain('ok    SMTP: signed in');
  await expect(doctor({ SMTP_URL: signedIn('wrong') })).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining('FAIL  SMTP'),
  });
});

test.each([
  [{ HASH_SECRET: '' }, ['Settings']],
  [{ SMTP_URL: '' }, ['Settings', 'SMTP']],
  [{ BUILD_HOOK_URL: 'https://example.test/hook' }, ['Build hook']],
  [{ SUPABASE_SECRET_KEY: 'sb_secret_wrong' }, ['Database', 'Admin']],
  [{ SUPABASE_PUBLISHABLE_KEY: 'sb_publishable_wrong' }, ['Publishable key']],
])('%j fails %j', async (env, names) => {
  expect(Object.keys(await failures(env))).toEqual(names);
});

test('it finds a missing migration, no admin, and leads that anyone can read', async () => {
  await backend.call(submit, { body: submission() });
  await backend.sql(`delete from supabase_migrations.schema_migrations where name = 'publishing'`);
  await backend.sql('delete from admins');
  await backend.sql('grant select on assessments to anon');
  await backend.sql('alter table assessments disable row level security');

  expect(await failures()).toEqual({
    Database: expect.stringContaining('_publishing.sql'),
    Admin: expect.stringContaining('There is none'),
    'Publishable key': expect.stringContaining('Anyone can read assessments'),
  });
});

test('it lists what the owner has left to do, until it is done', () => {
  function fillIn(text, done) {
    for (const founder of founders) founder.name = text;
    for (const network of Object.keys(site.social))
      site.social[network] = `https://example.test/${text}`;
    for (const key of Object.keys(confirmed)) confirmed[key] = done;
    site.company.postalAddress = text;
    site.launchYear = done ? 2030 : 2020;
    return ownerTasks(Date.UTC(2027, 0, 15)).map((task) => task.split(':')[0]);
  }
  expect(fillIn('', false)).toEqual([
    'Founders',
    'Postal address',
    'Social links',
    'Launch year',
    'Statistic',
    'Legal review',
    'Backups',
  ]);
  expect(fillIn('set', true)).toEqual([]);
});
