// Only drafts here: a published post would rebuild the site that the other tests share.
import { randomUUID } from 'node:crypto';
import { fillPost, openAdmin } from '../support/admin.ts';
import { test as base, expect, expectAccessible } from '../support/browser.ts';
import { serverClient } from '../support/supabase.ts';
import { button, field } from '../support/trainer.ts';

const test = base.extend({
  /** A filled-in new post, whose author's name finds whatever becomes of it. */
  cms: async ({ page, local, expectedErrors }, use) => {
    expectedErrors.push(/Failed to load resource/);
    const Author = randomUUID();
    await openAdmin(page, local, 'blog');
    await expect(button(page, 'Cancel')).toBeDisabled();
    await fillPost(page, { Title: `One ${Author}`, Author, Description: 'D', Body: 'First' });
    const posts = () => serverClient(local).from('blog_posts').select().eq('author', Author);
    await use({
      Author,
      bodies: async () => (await posts().order('body')).data.map(({ body }) => body),
      saved: page.getByText(/^Saved “/),
    });
  },
});

/** The next such write reaches the database, and `reply` decides what the page hears of it. */
async function onNextWrite(page, method, reply) {
  let isDone = false;
  await page.route('**/rest/v1/blog_posts*', async (route) => {
    if (isDone || route.request().method() !== method) return route.fallback();
    isDone = true;
    await reply(route, await route.fetch());
  });
}

async function saveUnheard(page, { method = 'POST', label = 'Create Post' } = {}) {
  await onNextWrite(page, method, (route) => route.abort());
  await button(page, label).click();
  await expect(page.getByRole('alert')).toContainText(
    'We couldn’t confirm that the post was saved',
  );
}

async function saveSlowly(page) {
  const { promise, resolve } = Promise.withResolvers();
  await onNextWrite(page, 'POST', (route, response) =>
    promise.then(() => route.fulfill({ response })),
  );
  await button(page, 'Create Post').click();
  return resolve;
}

test.for([
  ['as it was', {}, 'First'],
  ['with its body edited', { Body: 'Edited' }, 'Edited'],
  ['with its title and slug edited', { Title: randomUUID() }, 'First'],
])(
  'a Create tried again %s, after a reload, makes one post',
  async ([, edits, body], { page, cms }) => {
    await saveUnheard(page);
    await page.reload();
    await fillPost(page, edits);
    await button(page, 'Create Post').click();
    await expect(cms.saved).toContainText(edits.Title ?? 'One');
    expect(await cms.bodies()).toEqual([body]);
  },
);

test.for([
  ['Replace it with this text', ['Second']],
  ['Create a second post', ['First', 'Second']],
])(
  'text that may be another post asks, and obeys “%s”',
  async ([choice, bodies], { page, cms }) => {
    await saveUnheard(page);
    await fillPost(page, { Title: randomUUID(), Body: 'Second' });
    await button(page, 'Create Post').click();
    await expect(page.getByRole('alert')).toContainText('Your earlier try was saved, as “One');
    expect(await cms.bodies()).toEqual(['First']);
    await expectAccessible(page);

    await button(page, choice).click();
    await expect(cms.saved).toBeVisible();
    expect(await cms.bodies()).toEqual(bodies);
  },
);

test('an Update tried again is not taken for someone else’s', async ({ page, cms }) => {
  await button(page, 'Create Post').click();
  await page.getByLabel('Search').fill(cms.Author);
  await page.getByRole('row', { name: cms.Author }).getByRole('button', { name: 'Edit' }).click();
  await expect(field(page, 'Body')).toHaveValue('First');
  await fillPost(page, { Body: 'Edited' });
  await saveUnheard(page, { method: 'PATCH', label: 'Update Post' });
  await button(page, 'Update Post').click();
  await expect(cms.saved).toBeVisible();
  expect(await cms.bodies()).toEqual(['Edited']);
});

test('after Cancel, the next post is a new one', async ({ page, cms }) => {
  await saveUnheard(page);
  await button(page, 'Cancel').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await fillPost(page, {
    Title: randomUUID(),
    Author: cms.Author,
    Description: 'D',
    Body: 'First',
  });
  await button(page, 'Create Post').click();
  await expect(cms.saved).toBeVisible();
  expect(await cms.bodies()).toEqual(['First', 'First']);
});

test('a slow reply does not clear what was begun after Cancel', async ({ page, cms }) => {
  const answer = await saveSlowly(page);
  await button(page, 'Cancel').click();
  await fillPost(page, { Title: 'The next one' });
  await page.getByLabel('Search').fill(cms.Author);
  answer();
  await expect(page.getByRole('row', { name: cms.Author })).toBeVisible();
  await expect(field(page, 'Title')).toHaveValue('The next one');
});

test('what is typed while a reply is awaited is kept, and saved to the same post', async ({
  page,
  cms,
}) => {
  const answer = await saveSlowly(page);
  await fillPost(page, { Body: 'Typed on' });
  answer();
  await expect(page.getByText('Saved, except for what you typed meanwhile.')).toBeVisible();
  await button(page, 'Create Post').click();
  await expect(cms.saved).toBeVisible();
  expect(await cms.bodies()).toEqual(['Typed on']);
});
