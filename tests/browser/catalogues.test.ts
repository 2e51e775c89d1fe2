import { scriptsOf } from '../../scripts/build/module-graph.ts';
import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { expect, test } from '../support/browser.ts';
import { CATALOGUES, messagesOf } from '../support/catalogues.ts';
import { INDEXED_PAGES, PRIVATE_PAGES } from '../support/routes.ts';
import {
  heading,
  keptOffline,
  link,
  OFFLINE_ERRORS,
  restaurantWith,
  signIn,
} from '../support/trainer.ts';

test.override({ serviceWorkers: 'allow' });

/** Built code names a message by a hash of six characters, and so does a built catalogue. */
const QUOTED_ID = /(?<=["`])[\w+/-]{6}(?=\\?["`])/g;

const idsOf = async (...catalogues) =>
  new Set((await messagesOf(...catalogues)).map(({ id }) => id));
const staffIds = await idsOf('staff', 'floor', 'account', 'lesson');
const managerIds = (await idsOf('manager')).difference(staffIds);
const found = (ids, code) => ids.intersection(new Set(code.match(QUOTED_ID)));

const download = async (local, path) => (await fetch(new URL(path, local.siteUrl))).text();

/** The pages, and all the code that they could ever load, at once or on demand. */
async function codeOf(local, paths) {
  const texts = await Promise.all(paths.map((path) => download(local, path)));
  const modules = new Set(texts.flatMap(scriptsOf));
  for (const name of modules) {
    const code = await download(local, `/_astro/${name}`);
    for (const [, imported] of code.matchAll(/["`]\.\/([^"`]+\.js)["`]/g)) modules.add(imported);
    texts.push(code);
  }
  return texts.join('\n');
}

test('only the trainer can load Lingui or a catalogue', async ({ local }) => {
  const trainer = await codeOf(local, ['/app']);
  expect(/lingui/i.test(trainer)).toBe(true);
  expect(found(managerIds, trainer)).toEqual(managerIds);

  const others = [...INDEXED_PAGES, ...PRIVATE_PAGES].filter((path) => path !== '/app');
  const site = await codeOf(local, others);
  expect(site.includes('Forgot password?')).toBe(true);
  expect(/lingui/i.test(site)).toBe(false);
  expect(found(staffIds.union(managerIds), site)).toEqual(new Set());
});

// A word that is missing shows as a hash, and often only in a state that no other test reaches.
test.for([
  ['first-screen', []],
  ['tonight-screen', []],
  ['menu-screen', ['floor']],
  ['sample-menu-screen', ['floor']],
  ['entry-screens', ['account']],
  ['join-screen', ['account']],
  ['sign-out-screen', ['account']],
  ['account-screen', ['account']],
  ['allergen-changes-screen', ['account']],
  ['first-steps-list', ['account']],
  ['sold-out-button', ['account']],
  ['general-knowledge', ['lesson']],
  ['lesson-screen', ['lesson']],
  ['practice-screen', ['lesson']],
  ['sample-lesson', ['lesson']],
  ['quiz-screen', ['lesson']],
])('%s has all of its words in staff and %j', async ([screen, catalogues], { local }) => {
  const kept = (await download(local, '/app-worker.js')).match(/(?<=\/_astro\/)[^"]+\.js/g);
  const modules = new Set(kept.filter((name) => name.startsWith(`${screen}.`)));
  expect(modules.size).toBeGreaterThan(0);
  const texts = [];
  for (const name of modules) {
    texts.push(await download(local, `/_astro/${name}`));
    for (const [, one] of texts.at(-1).matchAll(/(?:from|import)\s*"\.\/([^"]+)"/g))
      modules.add(one);
  }
  const elsewhere = (await idsOf(...CATALOGUES)).difference(await idsOf('staff', ...catalogues));
  expect(found(elsewhere, texts.join('\n'))).toEqual(new Set());
});

test('a server’s phone keeps every word of the staff’s, and fetches none of a manager’s', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(...OFFLINE_ERRORS);
  const scripts = new Set();
  page.context().on('request', (request) => {
    if (request.url().endsWith('.js')) scripts.add(request.url());
  });
  const { server } = await restaurantWith(local, sampleMenu);
  await signIn(page, server, '/app/manage/team');
  await expect(heading(page, 'There is nothing here')).toBeVisible();
  await keptOffline(page);
  const kept = await page.evaluate(async () => {
    const [name] = await caches.keys();
    const responses = await (await caches.open(name)).matchAll();
    return (await Promise.all(responses.map((response) => response.text()))).join('\n');
  });
  expect(found(staffIds, kept)).toEqual(staffIds);
  expect(kept.includes('A guest has an allergy')).toBe(true);
  // This also fails when a staff screen uses a word that only the manager's catalogue has.
  expect(found(managerIds, kept)).toEqual(new Set());

  await page.context().setOffline(true);
  await page.goto('/app/learn');
  await link(page, 'Account').click();
  await expect(heading(page, 'On your phone')).toBeVisible();
  await link(page, 'Menu').click();
  await expect(page.getByText('A guest has an allergy')).toBeVisible();

  const fetched = await Promise.all([...scripts].map((url) => download(local, url)));
  expect(found(managerIds, fetched.join('\n'))).toEqual(new Set());
});
