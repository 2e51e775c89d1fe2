import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import count from '../../netlify/functions/count.ts';
import earlyAdopter from '../../netlify/functions/early-adopter.ts';
import reportPdf from '../../netlify/functions/report-pdf.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import { toPrintPayload } from '../../src/domain/assessment/print-payload.ts';
import { sampleReport } from '../../src/domain/assessment/sample-report.ts';
import { dayOf } from '../../src/domain/dates.ts';
import { cleanOrigin } from '../../src/domain/funnel/origin.ts';
import { PATH } from '../../src/domain/funnel/steps.ts';
import { site } from '../../src/site.ts';
import { submission, uniqueEmail } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { call, dish, newCompany, sendAnswers, unsent } from '../support/company.ts';
import { signUp } from '../support/forms.ts';
import { MIGRATIONS, openOldDatabase } from '../support/released-database.ts';

const backend = useBackend();

beforeEach(() => backend.sql('delete from funnel_counts'));

const GPC = { 'Sec-GPC': '1' };
const origin = { source: 'news', campaign: 'spring', page: '/faq' };
const upTo = (step, total = 1) =>
  Object.fromEntries(PATH.slice(0, PATH.indexOf(step) + 1).map((name) => [name, total]));

const visit = (from, { reached = 1, counted = 0, ...request } = {}) =>
  backend.call(count, { body: { origin: from, reached, counted }, ...request });

async function totals() {
  const rows = await backend.sql('select source, campaign, counts from funnel_counts');
  return Object.fromEntries(
    rows.map((row) => [`${row.source} ${row.campaign}`.trim(), row.counts]),
  );
}

const leadOrigin = async (email) =>
  (await backend.sql('select origin from leads where email = $1', email))[0].origin;

const fillDay = (labels) =>
  backend.sql(
    `insert into funnel_counts select $1::text::date, gen_random_uuid(), '', '{"visit": 1}' from generate_series(1, ${labels})`,
    dayOf(Date.now()),
  );

async function breakCounting() {
  await backend.sql('alter table funnel_counts add constraint broken check (false)');
  onTestFinished(() => backend.sql('alter table funnel_counts drop constraint if exists broken'));
}

describe('the way to a report', () => {
  test('a submission adds the steps that its visit had not reported, and a repeat adds none', async () => {
    await visit(origin, { reached: 5 });
    expect(await totals()).toEqual({ 'news spring': upTo('training') });

    const body = submission({ origin, counted: 5, submissionId: randomUUID() });
    await Promise.all([backend.call(submit, { body }), backend.call(submit, { body })]);
    expect(await totals()).toEqual({ 'news spring': upTo('completion') });
    expect(await leadOrigin(body.restaurant.email)).toEqual(origin);
  });

  test('a second tab’s steps and the first tab’s call make one visit, in either order', async () => {
    await backend.call(submit, { body: submission({ origin, counted: 1 }) });
    expect(await totals()).toEqual({ 'news spring': upTo('completion') });
    await visit(origin);
    expect(await totals()).toEqual({ 'news spring': upTo('completion') });

    await visit(origin);
    await backend.call(submit, { body: submission({ origin, counted: 1 }) });
    expect(await totals()).toEqual({ 'news spring': upTo('completion', 2) });
  });

  test('a browser cannot state a completion', async () => {
    await visit(origin, { reached: 99, counted: -4 });
    await visit(origin, { reached: 'all' });
    expect(await totals()).toEqual({ 'news spring': upTo('consent') });
  });

  test('no step shows more than the one before it, whichever calls were lost', async () => {
    const depth = fc.integer({ min: 0, max: PATH.length });
    await fc.assert(
      fc.asyncProperty(depth, depth, async (reached, counted) => {
        await visit(origin, { reached, counted });
        const counts = (await totals())['news spring'] ?? {};
        const along = PATH.map((step) => counts[step] ?? 0);
        expect(along).toEqual(along.toSorted((a, b) => b - a));
      }),
      { numRuns: 40 },
    );
    expect((await totals())['news spring'].consent).toBeGreaterThan(0);
  });

  test('visits at the same moment are all counted', async () => {
    await Promise.all(Array.from({ length: 12 }, () => visit(origin, { reached: 3 })));
    expect(await totals()).toEqual({ 'news spring': upTo('start', 12) });
  });

  test('a day is the site’s, for the triggers too', async () => {
    const { timeZone } = site;
    onTestFinished(async () => {
      site.timeZone = timeZone;
      await visit(origin);
    });
    // 25 hours apart, so never on the same day.
    for (const zone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
      site.timeZone = zone;
      await visit({ source: zone });
      await newCompany(backend.newAccount);
      const today = new Date().toLocaleDateString('sv-SE', { timeZone: zone });
      expect(await backend.sql('delete from funnel_counts returning day::text')).toEqual([
        { day: today },
        { day: today },
      ]);
    }
  });
});

test('a sign-up counts once for each address, and a lead keeps its first origin', async () => {
  const body = signUp({ origin });
  await backend.call(earlyAdopter, { body });
  await backend.call(earlyAdopter, { body: { ...body, origin: { source: 'later' } } });
  expect(await totals()).toEqual({ 'news spring': { sign_up: 1 } });
  expect(await leadOrigin(body.email)).toEqual(origin);
});

test('a PDF counts for its report’s origin, unless it is an admin’s, the sample or private', async () => {
  const { pdfUrl } = await (await backend.call(submit, { body: submission({ origin }) })).json();
  const query = new URL(pdfUrl).search;
  const admin = await backend.headersOf(await backend.adminClient());
  const sample = { ...toPrintPayload(sampleReport(0)), origin: { source: 'printed' } };
  const printed = { ...sample, sample: undefined };
  for (const request of [
    { query },
    { query, headers: admin },
    { query, headers: GPC },
    { query: `${query}&uncounted=1` },
    { query, method: 'HEAD' },
    { body: printed },
    { body: printed, headers: admin },
    { body: printed, headers: GPC },
    { body: sample },
  ])
    expect((await backend.call(reportPdf, request)).status).toBe(200);
  expect(await totals()).toEqual({
    'news spring': { ...upTo('completion'), pdf: 1 },
    printed: { pdf: 1 },
  });
});

test('under Global Privacy Control no origin is kept, and no later stage is counted', async () => {
  const [assessed, signedUp] = [submission({ origin }), signUp({ origin })];
  await visit(origin, { headers: GPC });
  await backend.call(earlyAdopter, { body: signedUp, headers: GPC });
  const { pdfUrl } = await (await backend.call(submit, { body: assessed, headers: GPC })).json();
  await backend.call(reportPdf, { query: new URL(pdfUrl).search });
  const company = await founded({ email: signedUp.email, metadata: origin });
  await answer(company);

  expect(await totals()).toEqual({});
  expect(await leadOrigin(signedUp.email)).toBeNull();
  expect(await leadOrigin(assessed.restaurant.email)).toBeNull();
  expect(company.origin).toBeNull();
});

describe('junk', () => {
  test('one network brings 20 new labels a day and 300 visits an hour, and can still send a form', async () => {
    const ip = '10.1.2.3';
    for (let label = 0; label < 23; label++) await visit({ source: `junk ${label}` }, { ip });
    await visit(origin);
    expect(Object.keys(await totals())).toHaveLength(22);
    expect(await totals()).toMatchObject({ other: { visit: 3 }, 'news spring': { visit: 1 } });

    await backend.sql(`update rate_limits set used = 299 where key like 'visits:%' and used = 23`);
    for (let turn = 0; turn < 2; turn++) expect((await visit(origin, { ip })).status).toBe(204);
    await backend.call(earlyAdopter, { body: signUp({ origin }), ip });
    expect((await totals())['news spring']).toEqual({ visit: 2, sign_up: 1 });
  });

  test('a full day still has room for what brings leads, and then a lead keeps its own source', async () => {
    await backend.sql(
      `insert into funnel_counts values (current_date - 30, 'proven', '', '{"sign_up": 1}')`,
    );
    await fillDay(100);
    for (const source of ['unproven', 'proven', 'direct']) await visit({ source });
    await backend.call(earlyAdopter, { body: signUp({ origin }) });
    await backend.sql(`delete from funnel_counts where day < current_date - 2`);
    expect(await totals()).toMatchObject({
      other: { visit: 1 },
      proven: { visit: 1 },
      direct: { visit: 1 },
      'news spring': { sign_up: 1 },
    });

    await fillDay(96);
    const late = signUp({ origin: { ...origin, source: 'late' } });
    await backend.call(earlyAdopter, { body: late });
    expect(Object.keys(await totals())).toHaveLength(200);
    expect((await totals()).other).toEqual({ visit: 1, sign_up: 1 });
    expect(await leadOrigin(late.email)).toEqual(late.origin);
  });

  test('counts go after two years', async () => {
    await backend.sql(
      `insert into funnel_counts select current_date - age, age, '', '{}' from unnest(array[728, 733]) age`,
    );
    await visit(origin);
    expect(Object.keys(await totals()).toSorted()).toEqual(['728', 'news spring']);
  });

  test.each([
    ['text', null],
    [[1], null],
    [
      { source: 'a\u0000\ud83c', campaign: 'X'.repeat(9000), page: '/?r=token', email: 'a@b.c' },
      { source: 'a', campaign: 'x'.repeat(60), page: '/' },
    ],
  ])('an origin refuses no lead (%#)', async (junk, kept) => {
    const [assessed, signedUp] = [
      submission({ origin: junk, counted: {} }),
      signUp({ origin: junk }),
    ];
    expect((await backend.call(submit, { body: assessed })).status).toBe(200);
    expect((await backend.call(earlyAdopter, { body: signedUp })).status).toBe(200);
    expect(await leadOrigin(assessed.restaurant.email)).toEqual(kept);
    expect(await leadOrigin(signedUp.email)).toEqual(kept);
  });
});

describe.each([
  ['an assessment', submit, () => submission({ origin })],
  ['a sign-up', earlyAdopter, () => signUp({ origin })],
  ['a PDF', reportPdf, () => ({ scores: sampleReport(0).scores, origin })],
])('%s', (_, handler, body) => {
  test('succeeds when counting fails, which is logged', async () => {
    await breakCounting();
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    onTestFinished(() => warn.mockRestore());
    expect((await backend.call(handler, { body: body() })).status).toBe(200);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('not counted'));
  });

  test('is answered while counting hangs', async () => {
    const [held, background, realFetch] = [Promise.withResolvers(), [], fetch];
    vi.stubGlobal('fetch', async (url, init) => {
      if (String(url).endsWith('/count_in_funnel')) await held.promise;
      return realFetch(url, init);
    });
    onTestFinished(() => vi.unstubAllGlobals());
    const request = new Request(backend.netlify.url, {
      method: 'POST',
      body: JSON.stringify(body()),
    });
    const response = await handler(request, {
      ip: '10.0.0.1',
      waitUntil: (work) => background.push(work),
    });
    expect(response.status).toBe(200);
    expect(await totals()).toEqual({});

    held.resolve();
    await Promise.all(background);
    expect(await totals()).toHaveProperty(['news spring']);
  });
});

async function founded({ email, metadata, headers } = {}) {
  const account = await backend.newAccount(email);
  if (metadata !== undefined) await account.client.auth.updateUser({ data: { origin: metadata } });
  const rpc = (name, parameters) => {
    const request = account.client.rpc(name, parameters);
    for (const header of Object.entries(headers ?? {})) request.setHeader(...header);
    return request;
  };
  const company = await newCompany(() => ({ ...account, client: { rpc } }));
  const [founding] = await backend.sql(
    'select origin from foundings where company = $1',
    company.id,
  );
  return { ...company, ...founding };
}

const answer = (company, details) =>
  sendAnswers(
    company.director,
    [1, 2].map(() => unsent(dish(), company.restaurant, details)),
  );

describe('a company', () => {
  test('takes its lead’s origin, and has one first lesson', async () => {
    const email = uniqueEmail();
    await backend.call(earlyAdopter, { body: signUp({ origin, email: email.toUpperCase() }) });
    const company = await founded({ email, metadata: { source: 'later' } });
    expect(company.origin).toEqual(origin);

    await answer(company, { outcome: 'shown' });
    expect(await totals()).toEqual({ 'news spring': { sign_up: 1, company: 1 } });
    await answer(company, { outcome: 'wrong' });
    await answer(company);
    expect(await totals()).toEqual({ 'news spring': { sign_up: 1, company: 1, first_lesson: 1 } });
  });

  test.each([
    [origin, origin],
    [undefined, { source: 'direct', campaign: '', page: '/app' }],
    ['text', { source: 'direct', campaign: '', page: '/app' }],
    [
      { source: 'x'.repeat(61), campaign: '<b>', page: '/app/join/code', more: 1 },
      { source: 'other', campaign: 'other', page: '/app' },
    ],
    [
      { source: ' Google ', campaign: ['x'], page: '/faq?token=1' },
      { source: 'google', campaign: '', page: '/faq' },
    ],
    [false, null],
  ])('with no lead takes its account’s, cleaned: %j', async (metadata, kept) => {
    expect((await founded({ metadata })).origin).toEqual(kept);
    expect(Object.values(await totals())).toEqual(kept ? [{ company: 1 }] : []);
  });

  test('has the label that its visit had', async () => {
    const random = await fc.sample(fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })), 300);
    const labels = [...random, 'Été 2027', 'Chef’s 20% (a/b) | x+y', '春のメニュー'].map(
      (source) => cleanOrigin({ source }).source,
    );
    const rows = await backend.sql(
      'select private.clean_label(value) as label from jsonb_array_elements($1::text::jsonb)',
      JSON.stringify(labels),
    );
    expect(rows.map(({ label }) => label)).toEqual(labels);
  });

  test('is not counted when it is made under Global Privacy Control', async () => {
    expect((await founded({ metadata: origin, headers: GPC })).origin).toBeNull();
    expect(await totals()).toEqual({});
  });

  test('is made, and keeps its answers, when counting fails', async () => {
    const counted = await founded({ metadata: origin });
    await backend.sql('delete from funnel_counts');
    await breakCounting();
    expect((await founded({ metadata: origin })).origin).toEqual(origin);
    expect(await answer(counted)).toHaveLength(2);

    await backend.sql('alter table funnel_counts drop constraint broken');
    await answer(counted);
    expect(await totals()).toEqual({ 'news spring': { first_lesson: 1 } });
  });

  test('from before the funnel has no first lesson, but an older lead’s new one counts', async () => {
    const old = await openOldDatabase(MIGRATIONS.filter((name) => name < '20261231000301'));
    onTestFinished(old.close);
    const company = await newCompany(old.newAccount);
    await old.sql(`insert into early_adopters (fullname, email, city, state, zip, role, restaurant)
      values ('A', 'old@example.test', 'B', 'MA', '1', 'Restaurant Owner', 'C')`);
    await old.upgrade();
    await answer(company);
    await newCompany(() => old.newAccount('old@example.test'));
    expect(await old.sql('select source, counts from funnel_counts')).toEqual([
      { source: 'direct', counts: { company: 1 } },
    ]);
  });
});

test('an admin reads a period’s totals, by day and by label, for all or for one label', async () => {
  const today = dayOf(Date.now());
  await backend.sql(
    `insert into funnel_counts select $1::text::date - age, source, campaign, jsonb_build_object('visit', visits, step, 1)
    from (values (0, 'a', 'x', 2, 'pdf'), (6, 'a', 'x', 3, 'pdf'), (0, 'a', '', 9, 'pdf'), (0, 'b', 'y', 1, 'sign_up'),
      (7, 'c', 'z', 50, 'pdf')) given (age, source, campaign, visits, step)`,
    today,
  );
  const admin = { client: await backend.adminClient() };
  expect(await call(admin, 'admin_funnel', { days: 7 })).toEqual({
    total: { visit: 15, pdf: 3, sign_up: 1 },
    days: [
      { day: today, counts: { visit: 12, pdf: 2, sign_up: 1 } },
      { day: expect.any(String), counts: { visit: 3, pdf: 1 } },
    ],
    labels: [
      { source: 'b', campaign: 'y', counts: { visit: 1, sign_up: 1 } },
      { source: 'a', campaign: '', counts: { visit: 9, pdf: 1 } },
      { source: 'a', campaign: 'x', counts: { visit: 5, pdf: 2 } },
    ],
    sourceTotals: [
      { source: 'b', counts: { visit: 1, sign_up: 1 }, labelCount: 1 },
      { source: 'a', counts: { visit: 14, pdf: 3 }, labelCount: 2 },
    ],
    labelCount: 3,
    sources: ['a', 'b'],
    campaigns: ['x', 'y'],
  });
  const one = await call(admin, 'admin_funnel', { days: 7, of_source: 'a', of_campaign: 'x' });
  expect(one).toMatchObject({ total: { visit: 5, pdf: 2 }, sources: ['a', 'b'], campaigns: ['x'] });
});

test('a source’s total counts the campaigns that are too many to list', async () => {
  await backend.sql(
    `insert into funnel_counts select current_date - 2, 'a', n, '{"visit": 1}' from generate_series(1, 501) n`,
  );
  const funnel = await call({ client: await backend.adminClient() }, 'admin_funnel', { days: 7 });
  expect(funnel.labels).toHaveLength(500);
  expect(funnel.sourceTotals).toEqual([{ source: 'a', counts: { visit: 501 }, labelCount: 501 }]);
});
