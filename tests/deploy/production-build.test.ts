import { execFile } from 'node:child_process';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { RedirectsHandler } from '@netlify/redirects';
import { afterAll, beforeAll, expect } from 'vitest';
import { functionRoutes } from '../../scripts/local/functions.ts';
import { waitForLock } from '../../scripts/local/lock.ts';
import { BUILD_LOCK } from '../../scripts/local/site-builder.ts';
import { fillAssessment, submitButton } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { test } from '../support/browser.ts';
import { startEmulator } from '../support/emulator.ts';
import { readPdf } from '../support/pdf.ts';
import { postRow } from '../support/posts.ts';
import { serverClient } from '../support/supabase.ts';

const backend = useBackend();

/** Builds in its turn among the sites that other tests start. Answers the functions it emitted. */
async function build(env) {
  const release = await waitForLock(BUILD_LOCK);
  try {
    await promisify(execFile)('npm', ['run', 'build'], {
      env: { ...process.env, NODE_ENV: 'production', CONTEXT: 'production', ...env },
    });
    return globSync('.netlify/v1/functions/*/*');
  } finally {
    release();
  }
}

let emittedFunctions;
let emulator;
const get = (path, init) => emulator.handle(new Request(`http://127.0.0.1${path}`, init));

beforeAll(async () => {
  const posts = [
    postRow({ slug: 'new-name', previous_slugs: ['old-name'] }),
    postRow({ slug: 'a-draft', status: 'draft', previous_slugs: [] }),
  ];
  await serverClient(backend.local).from('blog_posts').insert(posts).throwOnError();
  emittedFunctions = await build();
  emulator = await startEmulator(backend);
});

afterAll(() => emulator.stop());

test('no secret is in the published output, and no catch-all function beside it', () => {
  const secrets = [
    'SUPABASE_SECRET_KEY',
    'HASH_SECRET',
    'SMTP_URL',
    'BUILD_HOOK_URL',
    'CONTACT_TO',
  ];
  const files = globSync('dist/**', { withFileTypes: true }).filter((entry) => entry.isFile());
  const published = files
    .map(({ parentPath, name }) => readFileSync(`${parentPath}/${name}`, 'latin1'))
    .join();

  expect(published).toContain(process.env.SUPABASE_PUBLISHABLE_KEY);
  expect(secrets.filter((name) => published.includes(process.env[name]))).toEqual([]);
  expect(emittedFunctions).toEqual([]);
});

test.each([
  ['/', 'fluent in your menu'],
  ['/assessment', 'Restaurant Assessment'],
  ['/assessment/report/print', 'Best-case report'],
  ['/blog', 'Search posts'],
  ['/blog/new-name', 'A test post'],
  ['/app/manage/menus', '<title>Trainer'],
  ['/app-worker.js', '/_astro/trainer-app.'],
  ['/the-pass/users', '<title>Admin'],
])('Netlify’s emulator serves %s with its headers', async (path, text) => {
  const response = await get(path);
  expect([response.status, await response.text()]).toEqual([200, expect.stringContaining(text)]);
  expect(response.headers.get('content-security-policy')).toContain("script-src 'self'");
  expect(response.headers.get('referrer-policy')).toBe('strict-origin');
});

test.each(await functionRoutes())('it gives %s to a function of ours', async (route) => {
  const response = await get(route, { method: 'DELETE' });
  expect([response?.status, await response?.json()]).toEqual([
    405,
    { error: 'Method not allowed.' },
  ]);
});

test('no page has a capital in its path, and each file that has one is served', async () => {
  const files = globSync('**/*.*', { cwd: 'dist' }).filter((file) => file !== file.toLowerCase());
  expect(files.filter((file) => file.endsWith('.html'))).toEqual([]);
  expect(files).not.toEqual([]);
  for (const file of files) expect([file, (await get(`/${file}`))?.status]).toEqual([file, 200]);
});

test('through it, a visitor gets a report, its PDF and a mail whose link opens', async ({
  page,
  openPage,
}) => {
  // Each call of a function loads its bundle in a new thread.
  const slow = { timeout: 90_000 };
  await page.goto(`${backend.netlify.url}/assessment`);
  const { email, name } = await fillAssessment(page, { restaurant: { name: 'Phở Đức’s' } });
  await submitButton(page).click();
  const [file] = await Promise.all([
    page.waitForEvent('download', slow),
    page.getByText('Download PDF').click(slow),
  ]);
  expect((await readPdf(readFileSync(await file.path()))).text).toContain(name);

  // No sweep runs here, so this is the mail that is sent after the response.
  await expect.poll(() => backend.smtp.mailTo(email)).toHaveLength(1);
  const later = await openPage();
  await later.goto(backend.smtp.mailTo(email)[0].text.match(/http\S+report\?r=\S+/)[0]);
  await later.getByRole('heading', { name }).waitFor(slow);
  expect(await backend.sql('select email_status from assessments')).toEqual([
    { email_status: 'sent' },
  ]);
});

test('it redirects a renamed post', async () => {
  const moved = await get('/blog/old-name');
  expect([moved.status, moved.headers.get('location')]).toEqual([
    301,
    'http://127.0.0.1/blog/new-name',
  ]);
});

test('a missing post gets its own page as a 404, and any other path falls to 404.html', async () => {
  expect(await (await get('/blog/a-draft')).text()).toContain('Post not found.');
  // The emulator drops a rewrite's status, so that is read from its rule engine.
  const rules = new RedirectsHandler({
    configPath: 'netlify.toml',
    configRedirects: [],
    projectDir: '.',
    publicDir: 'dist',
    jwtSecret: '',
    jwtRoleClaim: '',
  });
  expect(await rules.match(new Request('http://127.0.0.1/blog/a-draft'))).toMatchObject({
    statusCode: 404,
    force: false,
  });

  expect(await get('/no-such-page')).toBeUndefined();
  expect(existsSync('dist/404.html')).toBe(true);
});

test('a production build names each missing setting, those of the functions too', async () => {
  await expect(build({ SITE_URL: '', SMTP_URL: '' })).rejects.toThrow(
    /SITE_URL is missing; SMTP_URL is missing/,
  );
});
