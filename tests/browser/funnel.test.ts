import { readFile } from 'node:fs/promises';
import { createServer, request as forward } from 'node:http';
import Papa from 'papaparse';
import { onTestFinished } from 'vitest';
import { HOST } from '../../scripts/local/listen.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { openAdmin } from '../support/admin.ts';
import { fillAssessment, submitButton } from '../support/assessment.ts';
import { blockStorage, expect, expectAccessible, hydrated, test } from '../support/browser.ts';
import { call, dish, newCompany, workspaceOf } from '../support/company.ts';
import { signUp } from '../support/forms.ts';
import { takeRound } from '../support/lesson.ts';
import { serverClient, signedInClient } from '../support/supabase.ts';
import {
  accountsOn,
  button,
  confirmationLink,
  field,
  heading,
  link,
  newAddress,
  openAs,
  PASSWORD,
} from '../support/trainer.ts';

/** Stands before the site to see its counting calls, which a closing page does not show to a test. */
async function watchCalls(local) {
  const site = { calls: 0, hangs: false };
  const server = createServer((request, response) => {
    const { method, url, headers } = request;
    if (url === '/api/count') {
      site.calls++;
      if (site.hangs) return;
    }
    const onward = forward(`${local.siteUrl}${url}`, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  await new Promise((resolve) => server.listen(0, HOST, resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(site, { url: `http://${HOST}:${server.address().port}` });
}

/** Other tests count on this site too, so each label here holds a word of its test's own. */
async function totalsWith(local, word) {
  const { data } = await serverClient(local).from('funnel_counts').select().throwOnError();
  const totals = {};
  for (const { source, campaign, counts } of data) {
    const label = `${source} ${campaign}`.trim();
    if (!label.includes(word)) continue;
    totals[label] ??= {};
    for (const step in counts) totals[label][step] = (totals[label][step] ?? 0) + counts[step];
  }
  return totals;
}

const answerIn = (page, step) => page.locator(`[data-step=${step}] input`).first().press('Space');

/** A headless page is never hidden, so this tells it what a switch of app would. */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);

async function complete(page) {
  await hydrated(page);
  const restaurant = await fillAssessment(page);
  await submitButton(page).click();
  await page.waitForURL('**/assessment/report*');
  return restaurant;
}

async function joinEarly(page) {
  const { role, state, ...texts } = signUp();
  await hydrated(page);
  for (const [name, value] of Object.entries(texts)) await page.fill(`[name=${name}]`, value);
  await page.getByLabel('State').selectOption(state);
  await page.getByLabel(role).check();
  await button(page, 'Sign Up').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  return texts.email;
}

async function found(page, local) {
  const email = newAddress();
  await link(page, 'Start for free').click();
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('I am 16 or older').check();
  await button(page, 'Create account').click();
  await page.goto((await confirmationLink(local, email)).href);
  await hydrated(page);
  await page.getByLabel('New password').fill(PASSWORD);
  await button(page, 'Set Password').click();
  for (const label of ['First name', 'Last name', 'Restaurant name'])
    await page.getByLabel(label).fill('Test');
  await button(page, 'Create restaurant').click();
  await expect(page.getByRole('navigation', { name: 'Trainer' })).toBeVisible();
  return { client: await signedInClient(local, { email, password: PASSWORD }) };
}

const ALL_PARTS = { menu: 1, training: 1, service: 1, upsell: 1, updates: 1, feedback: 1 };
const COMPLETED = { visit: 1, opened: 1, start: 1, ...ALL_PARTS, consent: 1, completion: 1 };

test(
  'the counts, the calls and the chart agree with a scripted set of visits',
  { timeout: 300_000 },
  async ({ openPage, local, expectedErrors }) => {
    const sites = {};
    const SPRING = '?utm_source=Script-News&utm_campaign=%C3%89t%C3%A9+Menu';
    async function visit(name, act) {
      sites[name] = await watchCalls(local);
      const page = await openPage({ baseURL: sites[name].url });
      await act(page, sites[name].url);
      expect(await page.context().cookies()).toEqual([]);
      await page.close();
    }

    await visit('reads', async (page) => {
      await page.goto('/about', { referer: 'https://www.script-search.test/?q=wine' });
      await page.getByRole('contentinfo').getByRole('link', { name: /Terms/ }).click();
      await page.waitForURL('**/terms');
      await page.reload();
      await page.goBack();
      await page.goto('/faq');
      expect(await page.evaluate(() => localStorage.length)).toBe(0);
    });
    await visit('looks, leaves and is back', async (page) => {
      await page.goto(`/assessment${SPRING}`);
      await page.goto('about:blank');
      await page.goBack();
      await page.goto('/faq');
    });
    await visit('types a name and switches app', async (page) => {
      await page.goto(`/assessment${SPRING}`);
      await page.getByLabel('Restaurant name').fill('Half done');
      await setHidden(page, true);
    });
    for (const name of ['stops in part 2', 'stops there too'])
      await visit(name, async (page) => {
        await page.goto(`/faq${SPRING}`);
        await page.goto('/assessment');
        await answerIn(page, 'menu');
        await setHidden(page, true);
        await setHidden(page, false);
        await answerIn(page, 'training');
        await answerIn(page, 'menu');
        await page.reload();
      });
    await visit('completes', async (page) => {
      await page.goto(`/faq${SPRING}`);
      await page.goto('/assessment');
      await complete(page);
      await Promise.all([page.waitForEvent('download'), link(page, 'Download PDF').click()]);
    });
    await visit('signs up', async (page) => {
      await page.goto('/faq?utm_source=script-news&token=secret');
      await page.goto('/earlyadopter');
      const email = await joinEarly(page);
      const { data } = await serverClient(local).from('leads').select('origin').eq('email', email);
      expect(data).toEqual([{ origin: { source: 'script-news', campaign: '', page: '/faq' } }]);
    });
    await visit('founds a company', async (page) => {
      await page.goto('/faq?utm_source=script-fair');
      await page.goto('/app');
      const director = await found(page, local);
      await call(director, 'import_items', {
        menu: crypto.randomUUID(),
        revision: 0,
        stated_items: [itemRow(dish({ name: 'Soup', ingredients: 'leeks, cream', price: 9 }))],
        removed: [],
        name: 'Dinner',
        restaurant: (await workspaceOf(director)).restaurants[0].id,
      });
      await page.goto(`${local.siteUrl}/app/learn/lesson`);
      await takeRound(page);
      await expect
        .poll(() => totalsWith(local, 'script-fair'))
        .toMatchObject({ 'script-fair': { first_lesson: 1 } });
    });
    await visit('tries the sample first', async (page) => {
      await page.goto('/?utm_source=script-sample');
      await link(page, 'Try a sample lesson').first().click();
      await page.waitForURL('**/app/sample/lesson');
      await hydrated(page);
      await page.goBack();
      await link(page, 'Take the Free Assessment').first().click();
      await answerIn(page, 'training');
    });
    await visit('lands on the sign-up', async (page) => {
      await page.goto('/app/sign-up?utm_source=script-trainer');
      await expect(heading(page, 'Start your restaurant')).toBeVisible();
    });
    await visit('finds the sample from the sign-in', async (page) => {
      await page.goto('/app', { referer: 'https://script-trainer/' });
      await link(page, 'look at a sample').click();
    });
    await visit('is staff', async (page) => {
      const company = await newCompany(accountsOn(local));
      await page.goto('/app');
      await setHidden(page, true);
      await openAs(page, await company.hire(), '/app');
      await page.goto('/app/sample?utm_source=script-staff');
      await hydrated(page);
    });
    await visit('completes in a new tab', async (page) => {
      await page.goto('/?utm_source=script-tab&utm_campaign=y');
      const [tab] = await Promise.all([
        page.context().waitForEvent('page'),
        link(page, 'Take the Free Assessment')
          .first()
          .click({ modifiers: ['ControlOrMeta'] }),
      ]);
      await tab.waitForURL('**/assessment');
      const { email } = await complete(tab);
      const { data } = await serverClient(local).from('leads').select('origin').eq('email', email);
      expect(data).toEqual([{ origin: { source: 'script-tab', campaign: 'y', page: '/' } }]);
      await tab.close();
    });
    await visit('comes directly, then by two campaigns', async (page) => {
      await page.goto('/faq');
      await page.goto('/assessment?utm_source=script-later');
      await page.goto('/about?utm_source=script-last');
    });
    await visit('follows a dead link', async (page) => {
      expectedErrors.push(/404.*pricng/);
      await page.goto('/pricng?utm_source=script-dead');
      await page.goto('/faq');
    });
    await visit('asks not to be counted', async (page) => {
      await page.addInitScript(() => (navigator.globalPrivacyControl = true));
      await page.goto(`/earlyadopter${SPRING}`);
      const email = await joinEarly(page);
      const { data } = await serverClient(local).from('leads').select('origin').eq('email', email);
      expect(data).toEqual([{ origin: null }]);
      expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
    });
    await visit('is an admin', async (page, siteUrl) => {
      await openAdmin(page, { ...local, siteUrl }, `funnel${SPRING}`);
      await page.goto(`/assessment${SPRING}`);
      await answerIn(page, 'menu');
    });

    const started = { visit: 5, opened: 5, start: 4, menu: 3, training: 3 };
    await expect
      .poll(() => totalsWith(local, 'script-'))
      .toEqual({
        'script-search.test': { visit: 1 },
        'script-news été menu': { ...COMPLETED, ...started, pdf: 1 },
        'script-news': { visit: 1, sign_up: 1 },
        'script-fair': { visit: 1, company: 1, first_lesson: 1 },
        'script-sample': { visit: 1, opened: 1, start: 1, menu: 1, training: 1 },
        'script-trainer': { visit: 2 },
        'script-tab y': COMPLETED,
        'script-later': { visit: 1, opened: 1 },
        'script-dead': { visit: 1 },
      });

    const page = await openPage();
    await openAdmin(page, local, 'funnel');
    await field(page, 'Source').selectOption('script-news');
    const chart = page.getByRole('region', { name: 'Where people stop' });
    await expect(chart).toContainText(
      '2 of 3 (67%) got no further than Part 2: Training & Onboarding.',
    );
    await expect(chart.getByRole('listitem').first()).toHaveText(
      'Visits 6 1 did not open it (17%)',
    );
    await expectAccessible(page);
    const bySource = page.getByRole('region', { name: 'By source' });
    await expect(bySource.locator('tbody tr')).toHaveText([
      ['script-news Total', 6, 4, 1, '25%', 1, 1, 0, 0].join(''),
      ['script-news: été menu', 5, 4, 1, '25%', 1, 0, 0, 0].join(''),
      ['script-news: No campaign', 1, 0, 0, '–', 0, 1, 0, 0].join(''),
    ]);
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(bySource, 'Export CSV').click(),
    ]);
    const csv = await readFile(await file.path(), 'utf8');
    expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toMatchObject([
      { Source: 'script-news', Campaign: 'été menu', Visits: '5', Completions: '1', PDFs: '1' },
      { Source: 'script-news', Campaign: '', Visits: '1', 'Sign-ups': '1' },
    ]);
    await field(page, 'Source').selectOption('script-fair');
    await expect(chart.getByRole('paragraph')).toHaveText(
      '1 visit, and nobody opened the assessment.',
    );
    await expect(chart.getByRole('listitem')).toHaveCount(0);
    await page.goto(`/${local.adminPath}/funnel?source=script-nobody`);
    await expect(page.getByText('Nothing was counted in this period')).toBeVisible();

    expect(Object.entries(sites).map(([name, { calls }]) => [name, calls])).toEqual([
      ['reads', 1],
      ['looks, leaves and is back', 1],
      ['types a name and switches app', 1],
      ['stops in part 2', 1],
      ['stops there too', 1],
      ['completes', 0],
      ['signs up', 1],
      ['founds a company', 1],
      ['tries the sample first', 1],
      ['lands on the sign-up', 1],
      ['finds the sample from the sign-in', 1],
      ['is staff', 0],
      ['completes in a new tab', 1],
      ['comes directly, then by two campaigns', 1],
      ['follows a dead link', 1],
      ['asks not to be counted', 0],
      ['is an admin', 0],
    ]);
  },
);

test('an older browser calls once, as it is first hidden, and its submission brings the rest', async ({
  openPage,
  local,
}) => {
  const site = await watchCalls(local);
  const page = await openPage({ baseURL: site.url });
  await page.addInitScript(() => {
    window.fetchLater = undefined;
    addEventListener('pageswap', (event) => event.stopImmediatePropagation());
  });
  await page.goto('/?utm_source=older-browser');
  await link(page, 'Take the Free Assessment').first().click();
  await page.waitForURL('**/assessment');
  await answerIn(page, 'menu');
  await setHidden(page, true);
  await expect
    .poll(() => totalsWith(local, 'older-'))
    .toEqual({ 'older-browser': { visit: 1, opened: 1, start: 1, menu: 1 } });

  await setHidden(page, false);
  await button(page, 'Clear Draft').click();
  await complete(page);
  await page.close();
  await expect.poll(() => totalsWith(local, 'older-')).toEqual({ 'older-browser': COMPLETED });
  expect(site.calls).toBe(1);
});

test('a form is sent while the counting call hangs, and with storage blocked', async ({
  openPage,
  local,
}) => {
  const site = Object.assign(await watchCalls(local), { hangs: true });
  const page = await openPage({ baseURL: site.url });
  await page.addInitScript(() => (window.fetchLater = undefined));
  await page.goto('/earlyadopter?utm_source=hard-hanging');
  await setHidden(page, true);
  await expect.poll(() => site.calls).toBe(1);
  await joinEarly(page);

  const blocked = await openPage({ baseURL: site.url });
  await blockStorage(blocked);
  await blocked.goto('/assessment?utm_source=hard-blocked');
  await complete(blocked);
  await blocked.close();
  await expect
    .poll(() => totalsWith(local, 'hard-'))
    .toEqual({ 'hard-hanging': { sign_up: 1 }, 'hard-blocked': COMPLETED });
  expect(site.calls).toBe(1);

  const admin = await openPage();
  await openAdmin(admin, local, 'funnel?source=hard-hanging');
  const chart = admin.getByRole('region', { name: 'Where people stop' });
  await expect(chart).toContainText('No visit was counted in this period.');
  await expect(chart.getByRole('listitem')).toHaveCount(0);
});
