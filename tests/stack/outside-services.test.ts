// `npm start` on a Supabase and an SMTP server that are not its own, and that can fail.
import { readdirSync } from 'node:fs';
import { beforeAll } from 'vitest';
import { fillAssessment, submitButton } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { spawnOnBackend } from '../support/instance.ts';
import { postRow } from '../support/posts.ts';
import { serverClient } from '../support/supabase.ts';

const backend = useBackend();
const mdxSlug = readdirSync('src/content/blog')
  .find((file) => file.endsWith('.mdx'))
  .replace('.mdx', '');
const HOSTILE = '</script><script>window.ran = true</script>';

let instance;

beforeAll(async () => {
  const posts = serverClient(backend.local).from('blog_posts');
  const body = `# Big\n\n${'word '.repeat(60)}\n\n${HOSTILE}<img src="/favicon.svg" alt="" onerror="window.ran = true"> {1 + 1}`;
  await posts
    .insert([
      postRow({ slug: 'from-the-database', title: `Title ${HOSTILE}`, body, tags: ['<b>'] }),
      postRow({ slug: 'a-draft', status: 'draft' }),
      postRow({ slug: 'not-yet', publish_date: '2999-01-01T17:00:00Z' }),
      postRow({ slug: mdxSlug, title: 'The loser' }),
    ])
    .throwOnError();

  instance = await spawnOnBackend(backend, { SWEEP_SECONDS: '1' });
  return instance.dispose;
});

test('database posts are built under one rule, sanitised, and gone once deleted', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  const { siteUrl, buildHookUrl } = await instance.ready();
  const listings = async () =>
    Promise.all(
      ['/blog', '/rss.xml', '/sitemap-0.xml'].map(async (path) =>
        (await fetch(siteUrl + path)).text(),
      ),
    );
  expect(instance.output()).toContain(`"${mdxSlug}" is both an MDX file and a database post`);
  for (const listing of await listings()) {
    expect(listing).toContain('/blog/from-the-database');
    expect(listing).not.toMatch(/a-draft|not-yet|The loser/);
  }

  await page.goto(`${siteUrl}/blog/from-the-database`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Title ${HOSTILE}`);
  await expect(page.getByRole('article')).toContainText(
    'The test team · January 5, 2026 · 1 min read',
  );
  await expect(page.locator('.prose')).toContainText('{1 + 1}');
  expect(await page.locator('.prose').innerHTML()).not.toContain('window.ran');
  expect(await page.locator('meta[name=description]').getAttribute('content')).toHaveLength(150);
  await expectAccessible(page);

  for (const slug of ['a-draft', 'not-yet', 'unknown']) {
    expect((await page.goto(`${siteUrl}/blog/${slug}`)).status()).toBe(404);
    await expect(page.getByRole('heading', { name: 'Post not found.' })).toBeVisible();
  }
  await expectAccessible(page);

  backend.databaseLink.down = true;
  await fetch(buildHookUrl, { method: 'POST' });
  await expect.poll(instance.output, { timeout: 120_000 }).toContain('The previous site stays up');
  expect(instance.output()).toContain("Could not read the blog's posts from the database");
  expect((await fetch(`${siteUrl}/blog/from-the-database`)).status).toBe(200);

  backend.databaseLink.down = false;
  await backend.sql(`delete from blog_posts where slug = 'from-the-database'`);
  await fetch(buildHookUrl, { method: 'POST' });
  const statuses = new Set();
  const postStatus = async () => {
    statuses.add((await fetch(siteUrl)).status);
    return (await fetch(`${siteUrl}/blog/from-the-database`)).status;
  };
  await expect.poll(postStatus, { timeout: 120_000 }).toBe(404);
  expect([...statuses], 'the site stays up through the swap').toEqual([200]);
  for (const listing of await listings()) expect(listing).not.toContain('from-the-database');
});

test('a visitor loses nothing to an outage of the database, and then of SMTP', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/503/);
  const { siteUrl } = await instance.ready();
  await page.goto(`${siteUrl}/assessment`);
  const { email } = await fillAssessment(page);
  const mailState = async () =>
    (await backend.sql('select status, last_error from outbox where recipient = $1', email))[0];

  backend.databaseLink.down = true;
  await submitButton(page).click();
  await expect(page.getByRole('alert')).toHaveText(
    "We couldn't save your assessment. Please try again.",
  );
  await page.reload();
  await expect(page.getByText('24 of 24')).toBeVisible();

  backend.databaseLink.down = false;
  await backend.smtp.stop();
  await submitButton(page).click();
  await expect(page.getByText('Overall score')).toBeVisible();
  await expect.poll(mailState).toEqual({ status: 'pending', last_error: expect.any(String) });

  await backend.smtp.start();
  await expect.poll(mailState, { timeout: 90_000 }).toEqual({ status: 'sent', last_error: null });
  expect(backend.smtp.mailTo(email)).toHaveLength(1);
});
