import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { generateVAPIDKeys } from 'web-push';
import submit from '../../netlify/functions/submit-assessment.ts';
import { checkDeployment } from '../../scripts/doctor/deployment.ts';
import { authMailSubjects } from '../../scripts/doctor/auth-mail.ts';
import { ownerTasks } from '../../scripts/doctor/owner-tasks.ts';
import { FunctionHost, functionRoutes } from '../../scripts/local/functions.ts';
import { confirmed, founders, site } from '../../src/site.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';

// The doctor checks this address's form, and never calls it.
const backend = useBackend({
  BUILD_HOOK_URL: `https://api.netlify.com/build_hooks/${'0'.repeat(24)}`,
});
const signedIn = (password) => backend.smtp.url.replace('//', `//site:${password}@`);

const functions = new FunctionHost();
const serveFunctions = (request, response) => functions.handle(request.url, request, response);

beforeAll(() => functions.load());
beforeEach(() => {
  backend.netlify.intercept = serveFunctions;
});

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
  [{ SUPABASE_SECRET_KEY: 'sb_secret_wrong' }, ['Database', 'Admin', 'Photos']],
  [{ SUPABASE_PUBLISHABLE_KEY: 'sb_publishable_wrong' }, ['Publishable key']],
])('%j fails %j', async (env, names) => {
  expect(Object.keys(await failures(env))).toEqual(names);
});

const otherKeys = generateVAPIDKeys();

test.each([
  ['none', { VAPID_PUBLIC_KEY: '', VAPID_PRIVATE_KEY: '' }, 'staff get mail and no notifications'],
  ['half of another pair', { VAPID_PRIVATE_KEY: otherKeys.privateKey }, 'are not a pair'],
  [
    'a pair that the site does not have',
    { VAPID_PUBLIC_KEY: otherKeys.publicKey, VAPID_PRIVATE_KEY: otherKeys.privateKey },
    'The site has another public key',
  ],
  ['a key cut short', { VAPID_PRIVATE_KEY: otherKeys.privateKey.slice(1) }, 'the 43 characters'],
  ['a bare address as subject', { VAPID_SUBJECT: 'me@example.test' }, 'must be a mailto:'],
  ['a subject at localhost', { VAPID_SUBJECT: 'https://localhost' }, 'cannot reach you'],
])('of the keys for push, it finds %s', async (_, env, message) => {
  expect((await failures(env))['Push keys']).toContain(message);
});

const PAGE = { 'Content-Type': 'text/html' };

test.each([
  ['a sign-in page with a 200', 200, PAGE, /not this site's.*private/],
  ['a 401', 401, PAGE, /answered 401.*private/],
  ['a 403', 403, PAGE, /answered 403.*private/],
  ['a redirect to a sign-in', 302, { Location: '/login?next=secret' }, /\/login, which.*private/],
  [
    'a redirect to another name',
    301,
    { Location: 'https://www.site.test/blog-manifest.json' },
    /to https:\/\/www.site.test. Set SITE_URL/,
  ],
  ['no deploy', 404, PAGE, /answered 404.$/],
])('it tells %s from the site', async (_, status, headers, message) => {
  backend.netlify.intercept = (_, response) =>
    response.writeHead(status, headers).end('<h1>Log in</h1>');
  expect(await failures()).toEqual({
    Site: expect.stringMatching(message),
    'Push keys': expect.stringContaining('/api/push did not say'),
  });
});

test.each([404, 200, 204])('it names the routes that a page answers, with a %i', async (status) => {
  const lost = ['/api/joinLink', '/api/submitassessment'];
  backend.netlify.intercept = (request, response) =>
    lost.includes(request.url)
      ? response.writeHead(status, PAGE).end()
      : serveFunctions(request, response);
  expect(await failures()).toEqual({
    Site: expect.stringContaining(
      `: /api/joinLink (${status}), /api/submitassessment (${status}). `,
    ),
  });
});

test('it asks for every route, by a method that runs no handler', async () => {
  const asked = [];
  backend.netlify.intercept = (request, response) => {
    asked.push(`${request.method} ${request.url}`);
    return serveFunctions(request, response);
  };
  expect(await failures()).toEqual({});
  const routes = (await functionRoutes()).map((route) => `OPTIONS ${route}`);
  expect(asked.sort()).toEqual(
    ['GET /api/health', 'GET /api/push', 'GET /blog-manifest.json', ...routes].sort(),
  );
});

test('it says when the functions cannot reach the database', async () => {
  backend.databaseLink.down = true;
  expect(await failures({ SUPABASE_URL: backend.local.supabaseUrl })).toEqual({
    Site: expect.stringContaining("answered 503. Check Netlify's environment variables"),
  });
});

test('a route with a capital is also claimed in lower case, as Netlify’s emulator needs', async () => {
  const routes = await functionRoutes();
  expect(routes).toEqual(expect.arrayContaining(routes.map((route) => route.toLowerCase())));
});

test.each(Object.entries(authMailSubjects()))(
  'the guide and the owner’s tasks give the whole subject of the %s mail',
  (_, subject) => {
    expect(readFileSync('docs/deploying.md', 'utf8')).toContain(subject);
    expect(ownerTasks(Date.now()).join()).toContain(subject);
  },
);

test.each([
  ['photos', 'file_size_limit = null', 'should take only image/jpeg of up to 400000 bytes'],
  ['photos', 'public = true', 'is public'],
  ['photos', `id = 'renamed'`, 'cannot be read'],
  ['blog-pictures', 'file_size_limit = 1', 'should take only image/jpeg or image/png of up to'],
  ['blog-pictures', 'public = true', 'is public'],
])('it finds the bucket %s with %s', async (name, change, message) => {
  const [sound] = await backend.sql(
    'select id, public, file_size_limit, name from storage.buckets where name = $1',
    name,
  );
  onTestFinished(() =>
    backend.sql(
      'update storage.buckets set id = $1, public = $2, file_size_limit = $3 where name = $4',
      ...Object.values(sound),
    ),
  );
  await backend.sql(`update storage.buckets set ${change} where name = $1`, name);
  expect(await failures()).toEqual({ Photos: expect.stringContaining(`"${name}" ${message}`) });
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
    'Auth mail',
    'Region',
  ]);
  expect(fillIn('set', true)).toEqual([]);
});
