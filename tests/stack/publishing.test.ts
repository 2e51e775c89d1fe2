import { randomUUID } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fillPost, logInTo } from '../support/admin.ts';
import { addPicture, showing, storePicture } from '../support/blog-pictures.ts';
import { DESKTOP, expect, expectAccessible, test } from '../support/browser.ts';
import { migratedDataDir, spawnForTest } from '../support/instance.ts';
import { pageWeight } from '../support/page-weight.ts';
import { phonePhoto, plainPicture } from '../support/pictures.ts';
import { postRow } from '../support/posts.ts';
import { serverClient } from '../support/supabase.ts';

const BUILD = { timeout: 150_000 };

// It waits for four builds, each of which queues behind those of other tests.
const WHOLE = { timeout: 4 * BUILD.timeout };

test(
  'from sign-in to a live post with a picture, through a rename, a date coming due and a deletion',
  WHOLE,
  async ({ openPage }) => {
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
    await addPicture(page, await phonePhoto(), 'A glass of fino');
    await page.getByRole('button', { name: 'Create Post' }).click();
    await expect(row('Sherry basics')).toContainText('Publishing');
    await expect(row('Sherry basics')).toContainText('Live', BUILD);
    expect(await (await fetch(`${local.siteUrl}/blog/sherry-basics`)).text()).toContain(
      'Fino is dry.',
    );

    const reader = await openPage();
    const { urls } = await pageWeight(reader, `${local.siteUrl}/blog/sherry-basics`);
    const picture = reader.getByRole('img', { name: 'A glass of fino' });
    const fetched = await picture.evaluate((image) => image.decode().then(() => image.currentSrc));
    expect(fetched).toMatch(/\/blog\/pictures\/[\da-f]{16}-400\.webp$/);
    expect(urls.filter((url) => !url.startsWith(local.siteUrl))).toEqual([]);
    expect(Object.fromEntries((await fetch(fetched)).headers)).toMatchObject({
      'content-type': 'image/webp',
      'cache-control': 'public, max-age=31536000, immutable',
    });
    const posting = await reader.locator('script[type$="json"]').allTextContents();
    expect(posting.join()).toContain(
      `"image":"${local.siteUrl}${await picture.getAttribute('src')}"`,
    );
    const shared = await reader
      .locator('meta[property^="og:image"]')
      .evaluateAll((tags) => tags.map(({ content }) => content));
    expect(shared).toEqual([
      local.siteUrl + (await picture.getAttribute('src')),
      '1500',
      '2000',
      'A glass of fino',
    ]);
    await expectAccessible(reader);
    await reader.setViewportSize(DESKTOP);
    const [box, column] = [
      await picture.boundingBox(),
      await reader.locator('.prose').boundingBox(),
    ];
    expect([box.width, box.height].map(Math.round)).toEqual([480, 640]);
    expect(box.x + box.width / 2).toBeCloseTo(column.x + column.width / 2, 0);

    const builtPictures = async () => {
      const files = globSync('*/blog/pictures/*', { cwd: folder }).map((file) =>
        path.basename(file),
      );
      const live = [];
      for (const file of new Set(files))
        if ((await statusOf(`pictures/${file}`)) === 200) live.push(file);
      return live.sort();
    };
    const sherrysPictures = await builtPictures();
    expect(sherrysPictures).toContain(path.basename(fetched));
    const stored = async (color) => storePicture(serverClient(local), await plainPicture(color));
    const farOff = postRow({
      title: 'Far off',
      publish_date: '2999-01-01',
      body: showing(await stored('green')),
    });
    const dueSoon = postRow({
      body: showing(await stored('yellow')) + showing(`${randomUUID()}.jpg`, 'A lost picture'),
      title: 'Due soon',
      slug: 'due-soon',
      publish_date: new Date(Date.now() + 25_000),
    });
    await serverClient(local).from('blog_posts').insert([dueSoon, farOff]).throwOnError();
    expect(await statusOf('due-soon')).toBe(404);
    await expect.poll(() => statusOf('due-soon'), BUILD).toBe(200);
    expect(await builtPictures(), 'one of the two is due').toHaveLength(sherrysPictures.length + 1);
    expect(await (await fetch(`${local.siteUrl}/blog/due-soon`)).text()).toContain(
      '>A lost picture<',
    );
    expect(instance.output()).toContain('"due-soon" shows alt text in place of');

    await row('Sherry basics').getByRole('button', { name: 'Edit' }).click();
    await expect(page.getByRole('button', { name: 'Update Post' })).toBeVisible();
    await fillPost(page, { Slug: 'sherry' });
    await page.getByRole('button', { name: 'Update Post' }).click();
    await expect(row('Far off')).toContainText('Scheduled');
    await expect(row('Due soon')).toContainText('A picture is missing');
    const prompts = [];
    page.on('dialog', (dialog) => prompts.push(dialog.message()) && dialog.accept());
    await row('Due soon').getByRole('button', { name: 'Delete' }).click();

    await expect
      .poll(async () => [await statusOf('due-soon'), await statusOf('sherry')], BUILD)
      .toEqual([404, 200]);
    expect(await builtPictures()).toEqual(sherrysPictures);
    expect(prompts).toEqual(['Delete this post?']);
    expect(await statusOf('sherry-basics')).toBe(301);
    expect((await fetch(`${local.siteUrl}/blog/sherry-basics`)).url).toBe(
      `${local.siteUrl}/blog/sherry`,
    );
  },
);
