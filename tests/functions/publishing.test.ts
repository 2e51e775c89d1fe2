import { beforeEach, expect, test } from 'vitest';
import publish from '../../netlify/functions/admin-publish.ts';
import sweep from '../../netlify/functions/sweep.ts';
import { useBackend } from '../support/backend.ts';
import { postRow } from '../support/posts.ts';
import { serverClient } from '../support/supabase.ts';

const backend = useBackend({ AUTO_DEPLOYS_PER_MONTH: '4', PUBLISH_QUIET_SECONDS: '120' });
const addPost = (overrides) =>
  serverClient(backend.local).from('blog_posts').insert(postRow(overrides)).throwOnError();
const ask = async (method) =>
  (
    await backend.call(publish, {
      method,
      headers: await backend.headersOf(await backend.adminClient()),
    })
  ).json();

/** Lets the editors go quiet, then sweeps twice at once. Returns how often that called the hook. */
async function hookCalls() {
  await backend.sql(`update publishing set changed_at = now() - interval '3 minutes'`);
  const before = backend.netlify.hookCalls;
  await Promise.all([sweep(), sweep()]);
  return backend.netlify.hookCalls - before;
}

async function finishBuild() {
  const rows = await backend.sql(
    `select id, revision from blog_posts where status = 'published' and publish_date <= now()`,
  );
  backend.netlify.manifest.posts = Object.fromEntries(
    rows.map(({ id, revision }) => [id, revision]),
  );
}

const ageDeploys = (age) =>
  backend.sql('update deploys set requested_at = requested_at - $1::text::interval', age);

beforeEach(async () => {
  await backend.sql('truncate blog_posts, deploys');
  Object.assign(backend.netlify, {
    hookStatus: 200,
    hookCalls: 0,
    manifest: { posts: {}, files: [], nextDue: null },
  });
});

test('drafts, future posts and saves that change nothing never call the hook', async () => {
  await addPost({ slug: 'live' });
  await finishBuild();
  await addPost({ status: 'draft' });
  await addPost({ publish_date: '2999-01-01' });
  await backend.sql(`update blog_posts set title = 'Edited' where slug <> 'live'`);
  await backend.sql('update blog_posts set title = title');

  expect(await hookCalls()).toBe(0);
  expect(await ask('POST')).toMatchObject({ plan: 'current' });
  expect(backend.netlify.hookCalls).toBe(0);
});

test('a run of changes waits, then shares one deploy', async () => {
  await addPost();
  await addPost();
  await sweep();
  expect([backend.netlify.hookCalls, (await ask('GET')).plan]).toEqual([0, 'batching']);
  expect([await hookCalls(), await hookCalls(), (await ask('GET')).plan]).toEqual([
    1,
    0,
    'building',
  ]);
});

test.each([
  ['an edit', `update blog_posts set body = 'New'`],
  ['unpublishing', `update blog_posts set status = 'draft'`],
  ['deleting', 'delete from blog_posts'],
])('%s calls the hook', async (_, change) => {
  await addPost();
  await finishBuild();
  await backend.sql(change);
  expect(await hookCalls()).toBe(1);
});

test('an MDX post that comes due calls the hook', async () => {
  backend.netlify.manifest.nextDue = Date.now() + 3_600_000;
  expect(await hookCalls()).toBe(0);
  backend.netlify.manifest.nextDue = Date.now() - 60_000;
  expect(await hookCalls()).toBe(1);
});

test('a hook that fails is retried, and does not use up the cap', async () => {
  await addPost();
  backend.netlify.hookStatus = 500;
  expect(await hookCalls()).toBe(1);
  expect(await ask('GET')).toMatchObject({
    failure: 'The build hook answered 500.',
    automaticThisMonth: 0,
  });

  backend.netlify.hookStatus = 200;
  await ageDeploys('1 minute');
  expect(await hookCalls()).toBe(1);
});

test('a build that never shows is tried three times, and then left to an admin', async () => {
  await addPost();
  const calls = [];
  for (let round = 0; round < 4; round++) {
    calls.push(await hookCalls());
    await ageDeploys('16 minutes');
  }
  expect([calls, (await ask('GET')).plan]).toEqual([[1, 1, 1, 0], 'stalled']);
});

test('past the cap only Publish now deploys, until 30 days have passed', async () => {
  const calls = [];
  for (let round = 0; round < 5; round++) {
    await addPost();
    calls.push(await hookCalls());
  }
  expect([calls, (await ask('GET')).plan]).toEqual([[1, 1, 1, 1, 0], 'capped']);
  expect(await ask('POST')).toMatchObject({ plan: 'building', automaticThisMonth: 4 });
  expect(backend.netlify.hookCalls).toBe(5);

  await addPost();
  await ageDeploys('29 days 23 hours');
  expect(await hookCalls()).toBe(0);
  await ageDeploys('1 hour');
  expect(await hookCalls()).toBe(1);
});

const DAY = 86_400_000;

test.each([
  [[1, 2, 3], null],
  [[1, 2, 3, 31], null],
  [[1, 2, 3, 29], 29],
  [[1, 2, 3, 10, 20, 29], 10],
])('after deploys %j days ago, the next waits for that of %s days ago', async (ages, blocking) => {
  const now = Date.now();
  const rows = ages.toReversed().map((age, index) => ({
    number: index + 1,
    change_key: `change ${index}`,
    automatic: true,
    requested_at: new Date(now - age * DAY).toISOString(),
  }));
  await serverClient(backend.local).from('deploys').insert(rows).throwOnError();
  expect((await ask('GET')).nextAutomaticAt).toBe(blocking && now + (30 - blocking) * DAY);
});

test('the state can still be asked for with a time zone', async () => {
  await addPost();
  await hookCalls();
  const { data } = await serverClient(backend.local).rpc('publishing_state', { time_zone: 'UTC' });
  expect(data).toMatchObject({ automaticThisMonth: 1, recentDeploys: [{ number: 1 }] });
});
