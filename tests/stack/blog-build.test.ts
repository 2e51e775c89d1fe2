import { readdirSync } from 'node:fs';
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

test('database posts are built under one rule, sanitised, and gone once deleted', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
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

  const instance = await spawnOnBackend(backend);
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
