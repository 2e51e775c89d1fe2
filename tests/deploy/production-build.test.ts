import { execFile } from 'node:child_process';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { NetlifyDev } from '@netlify/dev';
import { RedirectsHandler } from '@netlify/redirects';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { postRow } from '../support/posts.ts';
import { serverClient } from '../support/supabase.ts';

const backend = useBackend();
const build = (env) =>
  promisify(execFile)('npm', ['run', 'build'], {
    env: { ...process.env, NODE_ENV: 'production', CONTEXT: 'production', ...env },
  });

let emulator;
const get = (path) => emulator.handle(new Request(`http://127.0.0.1${path}`));

beforeAll(async () => {
  const posts = [
    postRow({ slug: 'new-name', previous_slugs: ['old-name'] }),
    postRow({ slug: 'a-draft', status: 'draft', previous_slugs: [] }),
  ];
  await serverClient(backend.local).from('blog_posts').insert(posts).throwOnError();
  await build();

  // Only the parts that route. The rest would call Netlify's own services.
  const unused = [
    'blobs',
    'database',
    'edgeFunctions',
    'environmentVariables',
    'geolocation',
    'images',
    'aiGateway',
  ];
  emulator = new NetlifyDev({
    ...Object.fromEntries(unused.map((name) => [name, { enabled: false }])),
    serverAddress: 'http://127.0.0.1',
    skipGitignore: true,
  });
  await emulator.start();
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
  expect(globSync('.netlify/v1/functions/*/*')).toEqual([]);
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

test('it routes to functions, and redirects a renamed post', async () => {
  expect(await (await get('/api/health')).json()).toEqual({ ok: true });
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
