import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fillPost, logInTo } from '../support/admin.ts';
import { DESKTOP, expect, test } from '../support/browser.ts';
import { migratedDataDir, spawnForTest } from '../support/instance.ts';
import { postRow } from '../support/posts.ts';
import { serverClient } from '../support/supabase.ts';

const BUILD = { timeout: 150_000 };

test('from sign-in to a live post, through a rename, a date coming due and a deletion', async ({
  openPage,
}) => {
  const instance = await spawnForTest({
    DATA_DIR: await migratedDataDir(),
    SWEEP_SECONDS: '1',
    ADMIN_PATH: 'secret-pantry',
  });
  const local = await instance.ready();
  const statusOf = async (slug) =>
    (await fetch(`${local.siteUrl}/blog/${slug}`, { redirect: 'manual' })).status;
  const page = await openPage({ viewport: DESKTOP });
  const row = (name) => page.getByRole('row', { name });

  const folder = path.join(instance.settings.DATA_DIR, 'site');
  const naming = globSync('**/*.*', { cwd: folder }).filter((file) =>
    readFileSync(path.join(folder, file), 'utf8').includes('secret-pantry'),
  );
  expect(naming.length).toBeGreaterThan(0);
  expect(
    naming.filter((file) => !file.includes('secret-pantry')),
    'no public file names the admin path',
  ).toEqual([]);

  await logInTo(page, local, 'blog');
  await fillPost(page, {
    Title: 'Sherry basics',
    Description: 'D',
    Body: 'Fino is dry.',
    'Publish date': '',
    Status: 'published',
  });
  await page.getByRole('button', { name: 'Create Post' }).click();
  await expect(row('Sherry basics')).toContainText('Publishing');
  await expect(row('Sherry basics')).toContainText('Live', BUILD);
  expect(await (await fetch(`${local.siteUrl}/blog/sherry-basics`)).text()).toContain(
    'Fino is dry.',
  );

  const dueSoon = postRow({
    title: 'Due soon',
    slug: 'due-soon',
    publish_date: new Date(Date.now() + 25_000),
  });
  await serverClient(local)
    .from('blog_posts')
    .insert([dueSoon, postRow({ title: 'Far off', publish_date: '2999-01-01' })])
    .throwOnError();
  expect(await statusOf('due-soon')).toBe(404);
  await expect.poll(() => statusOf('due-soon'), BUILD).toBe(200);

  await row('Sherry basics').getByRole('button', { name: 'Edit' }).click();
  await expect(page.getByRole('button', { name: 'Update Post' })).toBeVisible();
  await fillPost(page, { Slug: 'sherry' });
  await page.getByRole('button', { name: 'Update Post' }).click();
  await expect(row('Far off')).toContainText('Scheduled');
  const prompts = [];
  page.on('dialog', (dialog) => prompts.push(dialog.message()) && dialog.accept());
  await row('Due soon').getByRole('button', { name: 'Delete' }).click();

  await expect
    .poll(async () => [await statusOf('due-soon'), await statusOf('sherry')], BUILD)
    .toEqual([404, 200]);
  expect(prompts).toEqual(['Delete this post?']);
  expect(await statusOf('sherry-basics')).toBe(301);
  expect((await fetch(`${local.siteUrl}/blog/sherry-basics`)).url).toBe(
    `${local.siteUrl}/blog/sherry`,
  );
});
